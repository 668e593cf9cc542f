// What the banner says: the instruction of task 4, Good and Oops of task 5, and Clear of task 6.

#include "kit/number_text.h"
#include "numbers/testing/banner.h"
#include "numbers/testing/words.h"

namespace hitlab::numbers::testing {
namespace {

const std::string instruction_words = "Click numbers in increasing order";

// A program that deals too few or too many may still count down from the assignment's number.
bool has_right_count(const Inquiry& inquiry, const Step& step, const Writing& message)
{
    const auto left = static_cast<double>(step.after().numbers.size());
    const double extra =
        inquiry.wanted[setting::count] - static_cast<double>(step.play->dealt().numbers.size());
    const std::vector<double> counts = numerals_with(message, step.after());
    return std::any_of(counts.begin(), counts.end(), [&](double count) {
        return std::abs(count) == left || count == left + extra;
    });
}

std::optional<Fault> prefixed(const std::string& start, std::optional<Fault> fault)
{
    if (fault) {
        fault->explanation = start + fault->explanation;
    }
    return fault;
}

std::optional<Fault> seconds_fault(const Step& step, const Writing& clear,
                                   const std::string& wanted)
{
    const Play& play = *step.play;
    const double now = play.inputs[step.clicks - 1].seconds;
    const double seconds = now - play.inputs[play.start_clicks - 1].seconds;
    const bool was_dealt_early = !play.screens.front().numbers.empty();
    const std::vector<double> said = numerals_with(clear, step.after());
    if (std::any_of(said.begin(), said.end(), [&](double each) {
            return std::abs(each - seconds) <= 1 || (was_dealt_early && std::abs(each - now) <= 1);
        })) {
        return std::nullopt;
    }
    Fault fault{"The last number goes " + counted(seconds, "second") + " after the deal, and " +
                    at_line(clear.line) + " says " + in_quotes(clear.text) + ".",
                wanted, clear.text, clear.line};
    if (!said.empty() && std::abs(said.front() - now) <= 1) {
        fault.explanation += " Its clock starts before the first click.";
    } else if (step.before().polls && !said.empty() && said.front() >= 0 &&
               said.front() < seconds / 2) {
        fault.status = TestStatus::unclear;
        fault.explanation += " If it counts the turns of its loop, Hitlab cannot time it. Use "
                             "time.time().";
    }
    return fault;
}

} // namespace

std::optional<Fault> instruction_fault(const Screen& screen)
{
    const std::vector<const Writing*> forms = shown(screen, instruction_words);
    return prefixed("When the numbers appear, ", forms.empty()
                                                     ? missing_words(screen, instruction_words)
                                                     : colour_fault(forms, Hue::blue, "blue"));
}

std::optional<Fault> message_fault(const Inquiry& inquiry, const Step& step)
{
    const Screen& after = step.after();
    const std::size_t gone = step.gone().size();
    if (after.numbers.empty() || step.ends_too_soon() || gone > 1) {
        return std::nullopt;
    }
    const std::string word = gone == 1 ? "Good" : "Oops";
    const std::string wanted = word + " (remaining:" + std::to_string(after.numbers.size()) + ")";
    const std::vector<const Writing*> forms = shown(after, word);
    std::vector<const Writing*> counting = forms;
    std::erase_if(counting,
                  [&](const Writing* form) { return !has_right_count(inquiry, step, *form); });
    std::optional<Fault> fault;
    if (forms.empty()) {
        fault = missing_words(after, wanted);
    } else if (counting.empty()) {
        const Writing& message = *forms.back();
        fault = {at_line(message.line) + " says " + in_quotes(message.text) + " with " +
                     counted(static_cast<double>(after.numbers.size()), "number") + " left.",
                 wanted, message.text, message.line};
    } else {
        fault = gone == 1 ? colour_fault(counting, Hue::green, "green")
                          : colour_fault(counting, Hue::red, "red");
    }
    return fault ? prefixed(described(step), fault) : fault;
}

std::optional<Fault> clear_fault(const Step& step)
{
    const Screen& after = step.after();
    if (step.ends_too_soon()) {
        return Fault{described(step) +
                         "the game is over. It must go on until every number has gone.",
                     "the game goes on", "the game is over", after.last_line};
    }
    if (!after.numbers.empty()) {
        return std::nullopt;
    }
    const std::vector<Input>& inputs = step.play->inputs;
    const double seconds =
        inputs[step.clicks - 1].seconds - inputs[step.play->start_clicks - 1].seconds;
    const std::string wanted = "Clear (" + fixed(seconds, 1) + "s)";
    const std::vector<const Writing*> forms = shown(after, "Clear");
    if (forms.empty()) {
        return prefixed("When the last number has gone, ", missing_words(after, wanted));
    }
    if (std::all_of(forms.begin(), forms.end(), [&](const Writing* form) {
            return seconds_fault(step, *form, wanted).has_value();
        })) {
        return seconds_fault(step, *forms.back(), wanted);
    }
    if (after.next != Next::click || after.saying("Clear") == nullptr) {
        return Fault{"It shows " + in_quotes(forms.back()->text) +
                         " but does not keep it there until a click.",
                     "it waits for a click", "it does not", after.last_line};
    }
    return std::nullopt;
}

TestResult test_instruction(Inquiry& inquiry)
{
    const auto deal =
        std::find_if(inquiry.deals.begin(), inquiry.deals.end(), std::mem_fn(&Play::has_board));
    if (deal == inquiry.deals.end()) {
        return skipped("It shows no numbers.");
    }
    // A game that never waited for its start has shown the instruction already.
    const Screen& first = deal->screens.front();
    const bool is_early = !first.numbers.empty() && first.saying(instruction_words) != nullptr;
    const std::array steps{Step{&*deal, is_early ? 0 : deal->start_clicks}};
    return with_piles(inquiry, steps, earliest_fault(steps, [](const Step& step) {
                          return instruction_fault(step.after());
                      }));
}

TestResult test_messages(Inquiry& inquiry)
{
    std::vector<Step> steps = inquiry.all_steps();
    if (steps.empty() || inquiry.area.is_deaf) {
        return skipped_for_no_play(inquiry);
    }
    // Where a wrong removal has been reported, a message that disagrees with it is the same fault.
    const Play* spoilt = nullptr;
    std::vector<Step> judged;
    for (const Step& step : steps) {
        const std::size_t gone = step.gone().size();
        const std::vector<Writing>& written = step.after().written;
        const bool disagrees =
            !written.empty() && says(written.back().text, gone > 0 ? "Oops" : "Good");
        spoilt = inquiry.has_failed("order") && (disagrees || gone > 1) ? step.play : spoilt;
        if (step.play != spoilt && !step.after().numbers.empty()) {
            judged.push_back(step);
        }
    }
    TestResult result = with_piles(inquiry, judged, earliest_fault(judged, [&](const Step& step) {
                                       return message_fault(inquiry, step);
                                   }));
    const bool saw_a_wrong_click = std::any_of(
        judged.begin(), judged.end(), [](const Step& step) { return step.gone().empty(); });
    if (result.status == TestStatus::pass && !saw_a_wrong_click && !inquiry.failed.empty()) {
        return skipped("No wrong click could be tried.");
    }
    return result;
}

TestResult test_clear(Inquiry& inquiry)
{
    const bool went_astray =
        inquiry.has_failed("runs") || inquiry.has_failed("count") || inquiry.has_failed("order");
    std::vector<Step> endings;
    for (const std::vector<Play>* games : {&inquiry.careful_games, &inquiry.clumsy_games}) {
        for (const Play& game : *games) {
            const std::vector<Step> steps = steps_of(game);
            if (steps.empty()) {
                continue;
            }
            // An ending that an earlier fault may have caused is left to that fault.
            const Step& last = steps.back();
            const bool is_careful = games == &inquiry.careful_games;
            const bool is_cleared = last.after().numbers.empty() && !last.ends_too_soon();
            const bool may_be_blamed =
                !went_astray && (is_careful || !inquiry.has_failed("messages"));
            if (may_be_blamed ? is_cleared || last.ends_too_soon()
                              : is_cleared && !shown(last.after(), "Clear").empty()) {
                endings.push_back(last);
            }
        }
    }
    if (endings.empty()) {
        return skipped("No game could be played to its end.");
    }
    return with_piles(inquiry, endings, earliest_fault(endings, clear_fault));
}

} // namespace hitlab::numbers::testing
