// What the banner says: the instruction of task 4, Good and Oops of task 5, and Clear of task 6.

#include "kit/number_text.h"
#include "numbers/testing/banner.h"
#include "numbers/testing/words.h"

namespace hitlab::numbers::testing {
namespace {

constexpr double longest_flourish = 10; // seconds between the last click and Clear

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

std::optional<Finding> prefixed(const std::string& start, std::optional<Finding> fault)
{
    if (fault) {
        fault->explanation = start + fault->explanation;
    }
    return fault;
}

// From the latest start of its clock to the click, and from the earliest to the message.
Range seconds_played(const Step& step, const Writing* clear)
{
    const Range deal = moments_of_the_deal(*step.play);
    const double click =
        std::max(step.play->inputs[step.clicks - 1].seconds, step.before().seconds);
    return {click - deal.to,
            std::clamp(clear != nullptr ? clear->seconds : 0, click, click + longest_flourish) -
                deal.from};
}

std::optional<Finding> seconds_fault(const Step& step, const Writing& clear,
                                     const std::string& wanted)
{
    const Range seconds = seconds_played(step, &clear);
    std::vector<double> said = numerals_with(clear, step.after());
    for (std::size_t index = said.size(); index > 1; --index) { // as minutes and seconds
        said.push_back(said[index - 2] * 60 + said[index - 1]);
    }
    if (std::ranges::any_of(said, [&](double each) {
            return each >= seconds.from - 1 && each <= seconds.to + 1;
        })) {
        return std::nullopt;
    }
    Finding fault{"The last number goes " + counted(std::round(seconds.from * 10) / 10, "second") +
                      " after the deal, and " + line_or_it(clear.line) + " says " +
                      quote(clear.text) + ".",
                  wanted, clear.text, clear.line};
    const double start_click = step.play->inputs.front().seconds;
    const double now = seconds.from + moments_of_the_deal(*step.play).to;
    if (!said.empty() && std::abs(said.front() - now) <= 1) {
        fault.explanation += " Its clock starts before the first click.";
    } else if (!said.empty() && std::abs(said.front() - (now - start_click)) <= 1) {
        fault.explanation += " Its clock starts before the numbers appear.";
    } else if (step.before().polls && !said.empty() && said.front() > 1 &&
               said.front() < 2 * seconds.to) {
        fault.kind = Finding::Kind::unclear;
        fault.explanation +=
            " If it counts the turns of its loop, Hitlab cannot time it. Use time.time().";
    }
    return fault;
}

// A loop that polls for the closing click may write the time again on every turn.
std::optional<Finding> running_clock_fault(const Step& closing)
{
    const Writing* before = closing.before().saying(Message::clear);
    for (const Writing& later : closing.after().written) {
        if (before != nullptr && later.line == before->line && later.says(Message::clear) &&
            numerals_in(later.text) != numerals_in(before->text)) {
            return Finding{"After the last number, " + line_or_it(later.line) + " says " +
                               quote(before->text) + " and later " + quote(later.text) +
                               ". The time must stand still.",
                           before->text, later.text, later.line};
        }
    }
    return std::nullopt;
}

// A text that the program leaves as it was is a task that is not written, and not a wrong one.
Result with_missing_texts(Result result, std::span<const Step> steps)
{
    if (std::ranges::all_of(steps, [](const Step& step) { return step.after().written.empty(); })) {
        result.call_it_not_there_yet();
    }
    return result;
}

// Games that wrong clicks or an earlier fault may have led astray are left to that fault.
std::vector<Step> endings_to_judge(const Inquiry& inquiry, const Results& results)
{
    const bool went_astray = !inquiry.troubled.empty() || results.has_failed(test::count) ||
                             results.has_failed(test::order);
    std::vector<Step> endings;
    for (const std::vector<Play>* games : {&inquiry.careful_games, &inquiry.clumsy_games}) {
        for (const Play& game : *games) {
            const std::vector<Step> steps = steps_of(game);
            if (steps.empty()) {
                continue;
            }
            const Step& last = steps.back();
            const bool is_careful = games == &inquiry.careful_games;
            const bool is_cleared = last.after().numbers.empty() && !last.ends_too_soon();
            const bool may_be_blamed =
                !went_astray && (is_careful || !results.has_failed(test::messages));
            if (may_be_blamed ? is_cleared || last.ends_too_soon()
                              : is_cleared && !shown(last.after(), Message::clear).empty()) {
                endings.push_back(last);
            }
        }
    }
    return endings;
}

} // namespace

std::optional<Finding> instruction_fault(const Terms& terms, const Screen& screen)
{
    const std::vector<const Writing*> forms = shown(screen, Message::instruction);
    return prefixed("When the numbers appear, ",
                    forms.empty() ? missing_words(screen, terms.text_of(Message::instruction))
                                  : colour_fault(forms, Hue::blue, "blue"));
}

std::optional<Finding> message_fault(const Inquiry& inquiry, const Step& step)
{
    const Screen& after = step.after();
    const std::size_t gone = step.gone().size();
    if (after.numbers.empty() || step.ends_too_soon() || gone > 1) {
        return std::nullopt;
    }
    const Message due = gone == 1 ? Message::good : Message::oops;
    const std::string wanted = inquiry.terms.text_of(due, std::to_string(after.numbers.size()));
    const std::vector<const Writing*> forms = shown(after, due);
    std::vector<const Writing*> counting = forms;
    std::erase_if(counting, [&](const Writing* form) {
        return inquiry.terms.has_a_figure(due) && !has_right_count(inquiry, step, *form);
    });
    std::optional<Finding> fault;
    if (forms.empty()) {
        fault = missing_words(after, wanted);
    } else if (counting.empty()) {
        const Writing& message = *forms.back();
        fault = {line_or_it(message.line) + " says " + quote(message.text) + " with " +
                     counted(static_cast<double>(after.numbers.size()), "number") + " left.",
                 wanted, message.text, message.line};
    } else {
        fault = gone == 1 ? colour_fault(counting, Hue::green, "green")
                          : colour_fault(counting, Hue::red, "red");
    }
    return fault ? prefixed(described(step), fault) : fault;
}

std::optional<Finding> clear_fault(const Terms& terms, const Step& step)
{
    const Screen& after = step.after();
    if (step.ends_too_soon()) {
        return Finding{described(step) +
                           "the game is over. It must go on until every number has gone.",
                       "the game goes on", "the game is over", after.last_line};
    }
    if (!after.numbers.empty()) {
        return std::nullopt;
    }
    const std::string wanted =
        terms.text_of(Message::clear, fixed(seconds_played(step, nullptr).from, 1));
    const std::vector<const Writing*> forms = shown(after, Message::clear);
    if (forms.empty()) {
        return prefixed("When the last number has gone, ", missing_words(after, wanted));
    }
    if (terms.has_a_figure(Message::clear) &&
        std::all_of(forms.begin(), forms.end(), [&](const Writing* form) {
            return seconds_fault(step, *form, wanted).has_value();
        })) {
        return seconds_fault(step, *forms.back(), wanted);
    }
    if (after.next == Next::end || after.saying(Message::clear) == nullptr) {
        return Finding{"It shows " + quote(forms.back()->text) +
                           " but does not keep it there until a click.",
                       "it waits for a click", "it does not", after.last_line};
    }
    return std::nullopt;
}

Result test_instruction(Inquiry& inquiry, const Results& /*results*/)
{
    const auto deal =
        std::find_if(inquiry.deals.begin(), inquiry.deals.end(), std::mem_fn(&Play::has_board));
    if (deal == inquiry.deals.end()) {
        return blocked_by_earlier_tasks(test::instruction, "It shows no numbers.");
    }
    // A game that never waited for its start has shown the instruction already.
    const Screen& first = deal->screens.front();
    const bool is_early = !first.numbers.empty() && first.saying(Message::instruction) != nullptr;
    const std::array steps{Step{&*deal, is_early ? 0 : deal->start_clicks()}};
    return with_piles(inquiry, steps,
                      with_missing_texts(earliest_fault(steps,
                                                        [&](const Step& step) {
                                                            return instruction_fault(inquiry.terms,
                                                                                     step.after());
                                                        }),
                                         steps));
}

Result test_messages(Inquiry& inquiry, const Results& results)
{
    std::vector<Step> steps = inquiry.all_steps();
    if (steps.empty() || inquiry.area.is_deaf) {
        return Result::blocked_by(
            {test::runs, test::order, test::hit_radius, test::count, test::start, test::clear},
            inquiry.why_no_click_counts());
    }
    // Where a wrong removal has been reported, a message that disagrees with it is the same fault.
    const Play* spoilt = nullptr;
    std::vector<Step> judged;
    for (const Step& step : steps) {
        const std::size_t gone = step.gone().size();
        const std::vector<Writing>& written = step.after().written;
        const bool disagrees =
            !written.empty() && written.back().says(gone > 0 ? Message::oops : Message::good);
        spoilt = results.has_failed(test::order) && (disagrees || gone > 1) ? step.play : spoilt;
        if (step.play != spoilt && !step.after().numbers.empty()) {
            judged.push_back(step);
        }
    }
    Result result = with_piles(inquiry, judged, earliest_fault(judged, [&](const Step& step) {
                                   return message_fault(inquiry, step);
                               }));
    const bool saw_a_wrong_click = std::any_of(
        judged.begin(), judged.end(), [](const Step& step) { return step.gone().empty(); });
    if (result.has_passed() && !saw_a_wrong_click &&
        std::ranges::any_of(std::array{test::runs, test::hit_radius, test::order},
                            [&](const Test& each) { return !results.has_passed(each); })) {
        return blocked_by_earlier_tasks(test::messages, "No wrong click could be tried.");
    }
    return with_missing_texts(result, judged);
}

Result test_clear(Inquiry& inquiry, const Results& results)
{
    const std::string& word = inquiry.terms.key_words(Message::clear);
    const auto fault_of = [&](const Step& step) { return clear_fault(inquiry.terms, step); };
    if (const std::optional<Result> missing =
            task_missing_after_the_deal(inquiry, "say " + word + " after the last number")) {
        return *missing;
    }
    std::vector<Step> endings = endings_to_judge(inquiry, results);
    if (endings.empty()) {
        return blocked_by_earlier_tasks(test::clear, "No game could be played to its end.");
    }
    const Step first = endings.front();
    Result result = with_piles(inquiry, endings, earliest_fault(endings, fault_of));
    const auto is_good = [](const Writing& each) {
        return each.says(Message::good) && !each.says(Message::clear);
    };
    if (first.after().numbers.empty() && std::ranges::all_of(first.after().written, is_good)) {
        result.call_it_not_there_yet();
    }
    if (!result.has_passed()) {
        return result;
    }
    for (const Step& last : endings) {
        const Step closing{last.play, last.clicks + 1};
        if (closing.clicks < last.play->screens.size() && running_clock_fault(closing)) {
            return earliest_fault({&closing, 1}, running_clock_fault);
        }
    }
    // A program may have a time limit of its own, and then the slow game is not cleared.
    const Play slow = inquiry.clicker.play_for_over_a_minute(first);
    if (const Step last{&slow, first.clicks};
        slow.screens.size() > last.clicks && last.after().saying(Message::clear) != nullptr) {
        result = earliest_fault({&last, 1}, fault_of);
    }
    if (const Writing* clear = first.after().saying(Message::clear);
        clear != nullptr && inquiry.terms.has_a_figure(Message::clear) &&
        !has_one_decimal(clear->text)) {
        result.add_note("It says " + quote(clear->text) +
                        ". The assignment has the seconds there, with one decimal.");
    }
    if (first.after().next != Next::click) {
        result.add_note(word + " stays there, but a click does not close the window.");
    }
    return result;
}

} // namespace hitlab::numbers::testing
