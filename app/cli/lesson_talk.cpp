#include "cli/lesson_talk.h"

#include "cli/typed_lines.h"
#include "core/text/input_line.h"

#include <limits>
#include <ostream>

namespace hitlab::cli {
namespace {

// Beside the choices 2 and 20, a typed 3 is more likely a count than a place in the list. So is a
// typed 4 beside "About 4".
bool could_be_a_value(const Step& step, const std::string& number)
{
    return std::any_of(step.choices.begin(), step.choices.end(), [&](const std::string& choice) {
        return choice.find_first_not_of("0123456789.-%") == std::string::npos ||
               (" " + choice + " ").find(" " + number + " ") != std::string::npos;
    });
}

// By its letter, by its words, or by its place in the list.
const std::string* choice_meant_by(const Step& step, const std::string& line)
{
    std::string typed = plain_name(line);
    typed.erase(typed.find_last_not_of(".)") + 1);
    const std::string* by_place = nullptr;
    for (std::size_t index = 0; index < step.choices.size(); ++index) {
        if (typed == plain_name(letter_of(index))) {
            return &step.choices[index];
        }
        if (typed == std::to_string(index + 1) && !could_be_a_value(step, typed)) {
            by_place = &step.choices[index];
        }
    }
    return by_place != nullptr ? by_place : choice_that_says(step, line);
}

std::string letters_of(const Step& step)
{
    return "A " + std::string(step.choices.size() == 2 ? "or " : "to ") +
           letter_of(step.choices.size() - 1);
}

} // namespace

void LessonTalk::say(std::string_view words) const
{
    if (!words.empty()) {
        console_.out << printable_lines(words) << (words.ends_with('\n') ? "" : "\n");
    }
}

bool LessonTalk::introduce(const Step& step, std::size_t index)
{
    given_.reset();
    console_.out << "\nStep " << index + 1 << " of " << lesson_.steps.size() << ". ";
    say(step.title);
    say(step.say);
    say(step.ask);
    for (std::size_t choice = 0; choice < step.choices.size(); ++choice) {
        say("  " + letter_of(choice) + ". " + step.choices[choice]);
    }
    if (!text_matches(step, step.scenario.setup)) {
        console_.out.flush();
        console_.err << text_no_longer_matches << '\n';
    }
    if (console_.in_is == Stream::pipe || step.ask.empty()) {
        return true;
    }
    if (const Scenario& run = step.scenario; !run.inputs.empty()) {
        say("The next input is: " + short_text(*run.game, run.inputs.back()));
    }
    return take_answer(step);
}

bool LessonTalk::take_answer(const Step& step)
{
    const bool is_open = step.choices.empty();
    while (!given_) {
        console_.out << "Your answer (" << (is_open ? "" : letters_of(step) + "; ")
                     << "Enter skips it): " << std::flush;
        const std::optional<std::string> line = read_line(console_.in);
        if (!line) {
            console_.out << '\n';
            return false;
        }
        if (line->size() > most_line_bytes) {
            console_.in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
            console_.err << "An answer is limited to 4 KB.\n";
        } else if (const std::string* choice = choice_meant_by(step, *line)) {
            given_ = judge(step, step.scenario, *choice);
        } else if (is_quit(*line) || plain_name(*line).empty() || plain_name(*line) == "next") {
            return !is_quit(*line);
        } else if (is_open) {
            given_ = judge(step, step.scenario, line->substr(0, line->find_last_not_of(' ') + 1));
        } else {
            console_.err << in_quotes(*line) << " is not one of the choices. Type "
                         << letters_of(step) << ".\n";
        }
    }
    progress_.answers[question_key(step)] = *given_;
    return true;
}

void LessonTalk::conclude(const Step& step) const
{
    if (!step.ask.empty()) {
        say(feedback(given_ ? &*given_ : nullptr, right_answer(step, step.scenario)).lines());
        say(step.then);
    }
}

void LessonTalk::sum_up() const
{
    say("\n" + summary_of(lesson_, progress_));
    if (lesson_.steps.back().scenario.game->assignment != nullptr) {
        say("\nNow see whether your own program gets it right: hitlab test YOUR_FILE");
    }
}

} // namespace hitlab::cli
