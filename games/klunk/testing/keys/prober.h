#pragma once

// Tries answers at one of a program's questions, and remembers what each did.

#include "klunk/testing/keys/controls.h"

#include <map>

namespace hitlab::klunk {

using Answers = std::vector<std::string>;

struct AnswerEffect {
    Point change; // of the circle's centre
    std::optional<Direction> direction;
    std::optional<Question> next; // that it then asks
    bool went_wrong = false;
    bool has_drawn = false;

    bool moved() const { return change != Point{}; }
};

class Prober {
public:
    // The question is the one after those answers.
    Prober(Subject& subject, Answers opening, const Terms& terms);

    const Answers& opening() const { return opening_; }
    const Terms& terms() const { return terms_; }
    const Record& record() const { return record_; }
    const Sight& sight() const { return sight_; }
    const Answers& words() const { return words_; } // that it has shown, the latest first
    bool mentions(const std::string& word) const;

    const AnswerEffect& effect_of(const std::string& answer);
    const std::map<std::string, AnswerEffect>& effects() const { return effects_; }
    std::size_t different_changes(const Answers& answers);
    const Record& first_trouble() const { return trouble_; }
    const Answers& typed_in_trouble() const { return typed_in_trouble_; }

private:
    Subject& subject_;
    Answers opening_;
    const Terms& terms_;
    Record record_;
    Sight sight_;
    Answers words_;
    std::map<std::string, AnswerEffect> effects_;
    std::array<bool, 2> is_stuck_on_{}; // answers that are not numbers, and those that are
    Record trouble_;
    Answers typed_in_trouble_;
};

bool is_number(const std::string& answer);

} // namespace hitlab::klunk
