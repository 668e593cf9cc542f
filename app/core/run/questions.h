#pragma once

// Judging a student's answers to a lesson, for the window and the terminal alike.

#include "core/run/lesson.h"

#include <map>

namespace hitlab {

enum class Judgement { right, wrong, not_judged }; // free words are for the student to compare

struct GivenAnswer {
    std::string words;
    Judgement judgement = Judgement::not_judged;
    bool operator==(const GivenAnswer&) const = default;
};

// One student's way through one lesson.
struct LessonProgress {
    std::size_t step = 0;
    std::map<std::string, GivenAnswer> answers; // by question_key()
    bool operator==(const LessonProgress&) const = default;

    const GivenAnswer* answer_to(const Step& question) const;
};

// An answer stays with its question when steps are moved, and goes when the question is changed.
std::string question_key(const Step& step);

// `played` is the step's run as it now stands, which may have other settings than its text is for.
// An outcome always comes from the rules. Empty if the lesson gives no answer that still holds.
std::string right_answer(const Step& step, const Scenario& played);
GivenAnswer judge(const Step& step, const Scenario& played, std::string words);
bool asks_for_the_outcome(const Step& step); // only then can the rules check its answer
bool text_matches(const Step& step, const Setup& setup);

constexpr const char* text_no_longer_matches =
    "The settings or the mistake were changed, so this text no longer matches the run.";

std::string letter_of(std::size_t choice);                                     // "A" for the first
const std::string* choice_that_says(const Step& step, std::string_view words); // or null

struct Feedback {             // either may be empty
    std::string on_the_given; // "Right: Miss." or "Not quite. You said: Hit."
    std::string the_answer;   // "The answer: Miss."

    std::string lines() const;
};
Feedback feedback(const GivenAnswer* given, const std::string& right); // `given` may be null

std::optional<std::string> fault_in_question(const Step& step);               // for its author
std::string score_of(const Document& lesson, const LessonProgress& progress); // one sentence
std::string summary_of(const Document& lesson, const LessonProgress& progress);

} // namespace hitlab
