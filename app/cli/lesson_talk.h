#pragma once

#include "cli/cli.h"
#include "core/run/questions.h"

namespace hitlab::cli {

// A lesson's own words, before and after each step's run. A pipe holds only inputs, so from a pipe
// the questions are printed and no answer is read.
class LessonTalk {
public:
    LessonTalk(const Document& lesson, const Console& console) : lesson_(lesson), console_(console)
    {
    }

    bool introduce(const Step& step, std::size_t index); // false if the student quits there
    void conclude(const Step& step) const;
    void sum_up() const;

private:
    void say(std::string_view words) const;
    bool take_answer(const Step& step);

    const Document& lesson_;
    const Console& console_;
    LessonProgress progress_;
    std::optional<GivenAnswer> given_; // to this step's question
};

} // namespace hitlab::cli
