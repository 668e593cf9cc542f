// What the banner says: the instruction of task 4, Good and Oops of task 5, and Clear of task 6.

#include "kit/number_text.h"
#include "numbers/testing/banner.h"
#include "numbers/testing/reading/words.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

constexpr double longest_wait_for_clear = 10; // seconds between the last click and Clear

// A program that deals too few or too many may still count down from the assignment's number.
bool has_right_count(const TestContext& context, const Move& move, const SeenText& message)
{
    const auto left = static_cast<double>(move.after().numbers.size());
    const double extra =
        context.wanted[setting::count] - static_cast<double>(move.play->dealt().numbers.size());
    const std::vector<double> counts = numerals_with(message, move.after());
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

// The least and the most that its clock may show. The least is from the end of the deal to the
// click, and the most is from the start of the deal to the message.
Range seconds_played(const Move& move, const SeenText* clear)
{
    const Range deal = moments_of_the_deal(*move.play);
    const double click =
        std::max(move.play->inputs[move.clicks - 1].seconds, move.before().seconds);
    return {click - deal.to, std::clamp(clear != nullptr ? clear->seconds : 0, click,
                                        click + longest_wait_for_clear) -
                                 deal.from};
}

std::optional<Finding> seconds_fault(const Move& move, const SeenText& clear,
                                     const std::string& wanted)
{
    const Range seconds = seconds_played(move, &clear);
    std::vector<double> said = numerals_with(clear, move.after());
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
    const double start_click = move.play->inputs.front().seconds;
    const double now = seconds.from + moments_of_the_deal(*move.play).to;
    if (!said.empty() && std::abs(said.front() - now) <= 1) {
        fault.explanation += " Its clock starts before the first click.";
    } else if (!said.empty() && std::abs(said.front() - (now - start_click)) <= 1) {
        fault.explanation += " Its clock starts before the numbers appear.";
    } else if (move.before().polls && !said.empty() && said.front() > 1 &&
               said.front() < 2 * seconds.to) {
        fault.kind = Finding::Kind::unclear;
        fault.explanation +=
            " If it counts the turns of its loop, Hitlab cannot time it. Use time.time().";
    }
    return fault;
}

// A loop that polls for the closing click may write the time again on every turn.
std::optional<Finding> running_clock_fault(const Move& closing)
{
    const SeenText* before = closing.before().saying(Message::clear);
    for (const SeenText& later : closing.after().new_texts) {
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
Result with_missing_texts(Result result, std::span<const Move> moves)
{
    if (std::ranges::all_of(moves,
                            [](const Move& move) { return move.after().new_texts.empty(); })) {
        result.call_it_not_there_yet();
    }
    return result;
}

// The last move of each game. If an earlier fault may explain a bad ending, only games that do
// show Clear are judged.
std::vector<Move> endings_to_judge(const TestContext& context, const Results& results)
{
    const bool has_earlier_fault = !context.error_reported_by.empty() ||
                                   results.has_failed(test::count) ||
                                   results.has_failed(test::order);
    std::vector<Move> endings;
    for (const std::vector<Play>* games : {&context.careful_games, &context.clumsy_games}) {
        for (const Play& game : *games) {
            const std::vector<Move> moves = moves_of(game);
            if (moves.empty()) {
                continue;
            }
            const Move& last = moves.back();
            const bool is_careful = games == &context.careful_games;
            const bool is_cleared = last.after().numbers.empty() && !last.ends_too_soon();
            const bool may_be_blamed =
                !has_earlier_fault && (is_careful || !results.has_failed(test::messages));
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
    const std::vector<const SeenText*> forms = shown(screen, Message::instruction);
    return prefixed("When the numbers appear, ",
                    forms.empty() ? missing_words(screen, terms.text_of(Message::instruction))
                                  : colour_fault(forms, Hue::blue, "blue"));
}

std::optional<Finding> message_fault(const TestContext& context, const Move& move)
{
    const Screen& after = move.after();
    const std::size_t gone = move.gone().size();
    if (after.numbers.empty() || move.ends_too_soon() || gone > 1) {
        return std::nullopt;
    }
    const Message due = gone == 1 ? Message::good : Message::oops;
    const std::string wanted = context.terms.text_of(due, std::to_string(after.numbers.size()));
    const std::vector<const SeenText*> forms = shown(after, due);
    std::vector<const SeenText*> counting = forms;
    std::erase_if(counting, [&](const SeenText* form) {
        return context.terms.has_a_figure(due) && !has_right_count(context, move, *form);
    });
    std::optional<Finding> fault;
    if (forms.empty()) {
        fault = missing_words(after, wanted);
    } else if (counting.empty()) {
        const SeenText& message = *forms.back();
        fault = {line_or_it(message.line) + " says " + quote(message.text) + " with " +
                     counted(static_cast<double>(after.numbers.size()), "number") + " left.",
                 wanted, message.text, message.line};
    } else {
        fault = gone == 1 ? colour_fault(counting, Hue::green, "green")
                          : colour_fault(counting, Hue::red, "red");
    }
    return fault ? prefixed(described(move), fault) : fault;
}

std::optional<Finding> clear_fault(const Terms& terms, const Move& move)
{
    const Screen& after = move.after();
    if (move.ends_too_soon()) {
        return Finding{described(move) +
                           "the game is over. It must go on until every number has gone.",
                       "the game goes on", "the game is over", after.last_line};
    }
    if (!after.numbers.empty()) {
        return std::nullopt;
    }
    const std::string wanted =
        terms.text_of(Message::clear, fixed(seconds_played(move, nullptr).from, 1));
    const std::vector<const SeenText*> forms = shown(after, Message::clear);
    if (forms.empty()) {
        return prefixed("When the last number has gone, ", missing_words(after, wanted));
    }
    if (terms.has_a_figure(Message::clear) &&
        std::all_of(forms.begin(), forms.end(), [&](const SeenText* form) {
            return seconds_fault(move, *form, wanted).has_value();
        })) {
        return seconds_fault(move, *forms.back(), wanted);
    }
    if (after.next == Next::end || after.saying(Message::clear) == nullptr) {
        return Finding{"It shows " + quote(forms.back()->text) +
                           " but does not keep it there until a click.",
                       "it waits for a click", "it does not", after.last_line};
    }
    return std::nullopt;
}

Result test_instruction(TestContext& context, const Results& /*results*/)
{
    const auto deal =
        std::find_if(context.deals.begin(), context.deals.end(), std::mem_fn(&Play::has_board));
    if (deal == context.deals.end()) {
        return blocked_by_earlier_tasks(test::instruction, "It shows no numbers.");
    }
    // A game that never waited for its start has shown the instruction already.
    const Screen& first = deal->screens.front();
    const bool is_early = !first.numbers.empty() && first.saying(Message::instruction) != nullptr;
    const std::array moves{Move{&*deal, is_early ? 0 : deal->start_clicks()}};
    const Result result = earliest_fault(
        moves, [&](const Move& move) { return instruction_fault(context.terms, move.after()); });
    return with_stacked_texts(context, moves, with_missing_texts(result, moves));
}

Result test_messages(TestContext& context, const Results& results)
{
    std::vector<Move> moves = context.all_moves();
    if (moves.empty() || context.area.ignores_clicks) {
        return Result::blocked_by(
            {test::runs, test::order, test::hit_radius, test::count, test::start, test::clear},
            context.why_no_click_counts());
    }
    // Where a wrong removal has been reported, a message that disagrees with it is the same fault.
    const Play* game_gone_wrong = nullptr;
    std::vector<Move> judged;
    for (const Move& move : moves) {
        const std::size_t gone = move.gone().size();
        const std::vector<SeenText>& new_texts = move.after().new_texts;
        const bool disagrees =
            !new_texts.empty() && new_texts.back().says(gone > 0 ? Message::oops : Message::good);
        game_gone_wrong = results.has_failed(test::order) && (disagrees || gone > 1)
                              ? move.play
                              : game_gone_wrong;
        if (move.play != game_gone_wrong && !move.after().numbers.empty()) {
            judged.push_back(move);
        }
    }
    Result result = with_stacked_texts(
        context, judged,
        earliest_fault(judged, [&](const Move& move) { return message_fault(context, move); }));
    const bool saw_a_wrong_click = std::any_of(
        judged.begin(), judged.end(), [](const Move& move) { return move.gone().empty(); });
    if (result.has_passed() && !saw_a_wrong_click &&
        std::ranges::any_of(std::array{test::runs, test::hit_radius, test::order},
                            [&](const Test& each) { return !results.has_passed(each); })) {
        return blocked_by_earlier_tasks(test::messages, "No wrong click could be tried.");
    }
    return with_missing_texts(result, judged);
}

Result test_clear(TestContext& context, const Results& results)
{
    const std::string& word = context.terms.key_words(Message::clear);
    const auto fault_of = [&](const Move& move) { return clear_fault(context.terms, move); };
    if (const std::optional<Result> missing =
            task_missing_after_the_deal(context, "say " + word + " after the last number")) {
        return *missing;
    }
    std::vector<Move> endings = endings_to_judge(context, results);
    if (endings.empty()) {
        return blocked_by_earlier_tasks(test::clear, "No game could be played to its end.");
    }
    const Move first = endings.front();
    Result result = with_stacked_texts(context, endings, earliest_fault(endings, fault_of));
    const auto is_good = [](const SeenText& each) {
        return each.says(Message::good) && !each.says(Message::clear);
    };
    if (first.after().numbers.empty() && std::ranges::all_of(first.after().new_texts, is_good)) {
        result.call_it_not_there_yet();
    }
    if (!result.has_passed()) {
        return result;
    }
    for (const Move& last : endings) {
        const Move closing{last.play, last.clicks + 1};
        if (closing.clicks < last.play->screens.size() && running_clock_fault(closing)) {
            return earliest_fault({&closing, 1}, running_clock_fault);
        }
    }
    // A program may have a time limit of its own, and then the slow game is not cleared.
    const Play slow = context.clicker.play_for_over_a_minute(first);
    if (const Move last{&slow, first.clicks};
        slow.screens.size() > last.clicks && last.after().saying(Message::clear) != nullptr) {
        result = earliest_fault({&last, 1}, fault_of);
    }
    if (const SeenText* clear = first.after().saying(Message::clear);
        clear != nullptr && context.terms.has_a_figure(Message::clear) &&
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
