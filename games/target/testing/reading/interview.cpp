#include "target/testing/reading/interview.h"

#include "target/testing/reading/drawing.h"
#include "target/testing/reading/interviewer.h"
#include "target/testing/reading/replies.h"

namespace hitlab::target {
namespace {

// It takes any number there, and no word. So our number was a sensible reply.
void confirm_numbers(Dialogue& dialogue, Subject& subject)
{
    for (std::size_t index = 0; index < dialogue.questions.size(); ++index) {
        Question& question = dialogue.questions[index];
        if (question.is_a_guess && question.reply.find_first_of("0123456789") == 0) {
            Script script = dialogue.script_for(dialogue.plain_aim(), 1);
            script.replies.resize(index);
            script.replies.push_back({"word"});
            question.is_a_guess = !subject.run_one(script).problem.ends_with("'word'");
        }
    }
}

// After the shot it may offer a hint, or ask something that leads to its last lines.
void go_on_after_the_shot(Interview& found, Subject& subject, const Dictionary& dictionary)
{
    Interview longer = found;
    while (longer.record.ending == Ending::waiting &&
           longer.dialogue.questions.size() < most_questions) {
        const Event& event = longer.record.events.back();
        const std::optional<std::string> reply =
            reply_after_a_shot(event.as<Asked>()->prompt, dictionary);
        if (!reply || asked_before(longer.dialogue, event) != nullptr) {
            return;
        }
        const bool offers_a_hint =
            has(dictionary.senses_in(event.as<Asked>()->prompt), Sense::hint);
        longer.dialogue.questions.push_back(
            {event.as<Asked>()->prompt, event.line, Role::other, *reply});
        longer.record = subject.run_one(longer.dialogue.script_for(longer.dialogue.plain_aim(), 1));
        const bool shows_more = longer.record.ending == Ending::error
                                    ? !has_guessed_wrongly(longer)
                                    : reply->empty() && longer.record.ending == Ending::finished;
        if (offers_a_hint || shows_more) {
            found = longer;
        }
    }
}

} // namespace

bool has_guessed_wrongly(const Interview& interview)
{
    const std::string& problem = interview.record.problem;
    const auto is_a = [&problem](std::initializer_list<const char*> errors) {
        return std::ranges::any_of(errors, [&](auto error) { return problem.starts_with(error); });
    };
    const bool may_come_from_any_reply =
        is_a({"ValueError", "KeyError", "IndexError", "Assertion", "TurtleGraphics", "TclError"});
    // A reply that no branch expects leaves a name without its value.
    const bool may_come_from_a_guess =
        !is_a({"TypeError", "AttributeError", "ImportError", "ModuleNotFound"}) ||
        problem.find("NoneType") != std::string::npos;
    const auto is_suspect = [&](const Question& question) {
        return question.role == Role::other &&
               (may_come_from_any_reply || (question.is_a_guess && may_come_from_a_guess));
    };
    const auto& [dialogue, record, may_have_mixed_them_up] = interview;
    if (may_have_mixed_them_up) {
        return true;
    }
    return record.ending == Ending::error &&
           (quotes_a_reply(record, dialogue) ||
            (!dialogue.is_complete() && std::ranges::any_of(dialogue.questions, is_suspect)));
}

// Questions in unknown words are told apart by what their answers do to the shot.
Interview interview(Subject& subject, const Dictionary& dictionary)
{
    Interviewer interviewer(subject, dictionary);
    if (!interviewer.search({}, Guessing::off) &&
        interviewer.best().record.ending != Ending::limit) {
        interviewer.search({}, Guessing::on);
    }
    Interview best = interviewer.best();
    best.may_have_mixed_them_up =
        !interviewer.is_sure() && passes_over_a_control(best.dialogue, dictionary);
    if (best.record.ending == Ending::error) {
        confirm_numbers(best.dialogue, subject);
    } else if (best.dialogue.is_complete()) {
        go_on_after_the_shot(best, subject, dictionary);
    }
    return best;
}

// A spiral may ask for an angle and a speed, but what it then draws is no single shot.
bool asks_for_an_angle_and_a_force(Subject& subject, const Dictionary& dictionary)
{
    Interviewer by_words(subject, dictionary);
    by_words.search({}, Guessing::off);
    const Interview& best = by_words.best();
    if (!best.dialogue.is_complete()) {
        return false;
    }
    const auto names_the_force = [](const Question& question) {
        return has_word(question.prompt, "force") || has_word(question.prompt, "power");
    };
    const auto strokes = std::ranges::count_if(
        best.record.after_replies(best.dialogue.replies_to_aim()), [](const Event& event) {
            const auto* drew = event.as<Drew>();
            return drew != nullptr && drew->shape.form == Form::line && is_ink(drew->shape);
        });
    return strokes == 1 || std::ranges::any_of(best.dialogue.questions, names_the_force);
}

std::optional<Dialogue> second_go(const Dialogue& first, Subject& subject,
                                  const Dictionary& dictionary)
{
    Dialogue second = first;
    second.earlier_shot = first.plain_aim();
    const Script script = first.script_for(first.plain_aim(), 1);
    for (std::size_t index = 0; index < second.questions.size(); ++index) {
        Question& question = second.questions[index];
        question.role = question.role == Role::other ? Role::other : Role::earlier_shot;
        question.reply = script.replies[index].text;
    }
    Interviewer interviewer(subject, dictionary);
    interviewer.search(second, Guessing::off);
    const Interview& best = interviewer.best();
    return best.dialogue.is_complete() && !has_guessed_wrongly(best) ? std::optional(best.dialogue)
                                                                     : std::nullopt;
}

} // namespace hitlab::target
