#include "core/run/questions.h"

#include "core/run/replay.h"
#include "core/text/fingerprint.h"
#include "core/text/input_line.h"
#include "core/text/names.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

// "Stop!" and " stop" are the same answer.
std::string bare_words(std::string_view words)
{
    std::string bare = plain_name(words);
    bare.erase(bare.find_last_not_of(".! ") + 1);
    return bare;
}

bool names_an_outcome(const Game& game, std::string_view words)
{
    return std::any_of(game.outcomes.begin(), game.outcomes.end(),
                       [bare = bare_words(words)](Outcome each) { return each.id == bare; });
}

std::string_view last_outcome(const Scenario& played)
{
    return final_moment(played).round->verdict().outcome.id;
}

std::string as_a_sentence(const std::string& words)
{
    return words.ends_with('.') || words.ends_with('!') || words.ends_with('?') ? words
                                                                                : words + ".";
}

} // namespace

// With no inputs, an answer such as "Ready" is not about the outcome.
bool asks_for_the_outcome(const Step& step)
{
    return !step.scenario.inputs.empty() && names_an_outcome(*step.scenario.game, step.answer);
}

std::string letter_of(std::size_t choice)
{
    return {static_cast<char>('A' + choice)};
}

const std::string* choice_that_says(const Step& step, std::string_view words)
{
    auto choice = std::find(step.choices.begin(), step.choices.end(), words);
    if (choice == step.choices.end()) {
        choice =
            std::find_if(step.choices.begin(), step.choices.end(), [&](const std::string& each) {
                return bare_words(each) == bare_words(words);
            });
    }
    return choice == step.choices.end() ? nullptr : &*choice;
}

const GivenAnswer* LessonProgress::answer_to(const Step& question) const
{
    const auto found = question.ask.empty() ? answers.end() : answers.find(question_key(question));
    return found == answers.end() ? nullptr : &found->second;
}

std::string question_key(const Step& step)
{
    std::string all;
    const auto add_line = [&all](std::string_view words) { all.append(words).append("\n"); };
    const Scenario& run = step.scenario;
    add_line(step.ask);
    add_line(step.answer);
    add_line(run.setup.mistake != nullptr ? run.setup.mistake->id : "");
    std::for_each(step.choices.begin(), step.choices.end(), add_line);
    for (const Parameter& setting : run.game->settings) { // a later release may add settings
        if (!run.setup.settings.is_following(setting) &&
            run.setup.settings[setting] != setting.start) {
            add_line(std::string(setting.id) + exact(run.setup.settings[setting]));
        }
    }
    add_line(std::to_string(run.inputs.size()));
    add_line(run.inputs.empty() ? "" : to_text(*run.game, run.inputs.back()));
    return fingerprint(all);
}

bool text_matches(const Step& step, const Setup& setup)
{
    const Setup& written = step.as_written;
    return setup.settings == written.settings && setup.mistake == written.mistake &&
           (setup.seed == written.seed || step.scenario.game->deal == Deal::fixed);
}

std::string right_answer(const Step& step, const Scenario& played)
{
    if (asks_for_the_outcome(step)) {
        const std::string_view outcome = last_outcome(played);
        const std::string* choice = choice_that_says(step, outcome);
        if (choice != nullptr) {
            return *choice;
        }
        return bare_words(step.answer) == outcome ? step.answer : std::string(outcome);
    }
    // A question with no inputs asks the student to try settings, so its answer outlasts them.
    const Setup& setup = step.scenario.inputs.empty() ? step.scenario.setup : played.setup;
    return text_matches(step, setup) ? step.answer : "";
}

GivenAnswer judge(const Step& step, const Scenario& played, std::string words)
{
    const std::string right = right_answer(step, played);
    const std::string* right_choice = right.empty() ? nullptr : choice_that_says(step, right);
    Judgement judgement = Judgement::not_judged;
    if (right_choice != nullptr) {
        judgement =
            choice_that_says(step, words) == right_choice ? Judgement::right : Judgement::wrong;
    } else if (!right.empty() && bare_words(words) == bare_words(right)) {
        judgement = Judgement::right;
    } else if (asks_for_the_outcome(step) && names_an_outcome(*played.game, words)) {
        judgement = Judgement::wrong;
    }
    return {std::move(words), judgement};
}

std::string Feedback::lines() const
{
    return on_the_given + (on_the_given.empty() || the_answer.empty() ? "" : "\n") + the_answer;
}

Feedback feedback(const GivenAnswer* given, const std::string& right)
{
    const std::string answer = right.empty() ? "" : "The answer: " + as_a_sentence(right);
    if (given == nullptr) {
        return {"", answer};
    }
    if (given->judgement == Judgement::right) {
        return {"Right: " + as_a_sentence(given->words), ""};
    }
    const char* start =
        given->judgement == Judgement::wrong ? "Not quite. You said: " : "You said: ";
    return {start + as_a_sentence(given->words), answer};
}

std::optional<std::string> fault_in_question(const Step& step)
{
    const Names choices(step.choices.begin(), step.choices.end());
    if (!choices.empty() && step.answer.empty()) {
        return "it has choices, but no answer";
    }
    if (!choices.empty() && choice_that_says(step, step.answer) == nullptr) {
        return "the answer " + in_quotes(step.answer) + " is not among the choices (" +
               printable(joined(choices)) + ")";
    }
    if (asks_for_the_outcome(step) && bare_words(step.answer) != last_outcome(step.scenario)) {
        return "the answer is " + in_quotes(step.answer) + ", but the rules give " +
               std::string(last_outcome(step.scenario));
    }
    return std::nullopt;
}

std::string score_of(const Document& lesson, const LessonProgress& progress)
{
    std::map<std::optional<Judgement>, int> counts;
    for (const Step& step : lesson.steps) {
        if (const GivenAnswer* given = progress.answer_to(step); !step.ask.empty()) {
            ++counts[given != nullptr ? std::optional(given->judgement) : std::nullopt];
        }
    }
    std::string score;
    const auto add = [&](std::optional<Judgement> kind, const char* words) {
        if (counts.contains(kind)) {
            score += (score.empty() ? "" : ", ") + std::to_string(counts[kind]) + words;
        }
    };
    add(Judgement::right, " right");
    add(Judgement::wrong, " not right");
    add(Judgement::not_judged, " for you to compare");
    add(std::nullopt, " not answered");
    return score.empty() ? "This lesson has no questions." : "Your answers: " + score + ".";
}

std::string summary_of(const Document& lesson, const LessonProgress& progress)
{
    std::string summary =
        (lesson.title.empty() ? "" : lesson.title + "\n") + score_of(lesson, progress) + "\n";
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const Step& step = lesson.steps[index];
        if (const GivenAnswer* given = progress.answer_to(step); !step.ask.empty()) {
            summary +=
                "\n" + std::to_string(index + 1) + ". " + step.ask + "\n" +
                (given != nullptr ? feedback(given, right_answer(step, step.scenario)).lines()
                                  : "Not answered.") +
                "\n";
        }
    }
    return summary;
}

} // namespace hitlab
