// What the game adds to the picture of a program that a person plays.

#include "kit/canvas.h"
#include "kit/number_text.h"
#include "numbers/round.h"
#include "numbers/testing/deals.h"
#include "numbers/testing/reading/words.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

// One input as the program played it, and as it should have been played from the same board.
struct Turn {
    Position theirs;
    Position right;
};

Position position_of(const Screen& screen, Outcome outcome, double radius)
{
    Position position{board_of(screen, radius), {outcome}};
    position.verdict.facts[0] = numbers_shown(position.board);
    return position;
}

// It differs from the right answer's only where a test would fail the message.
Fact message_fact(const std::optional<Finding>& fault)
{
    return {"the message", fault && fault->is_a_fault() ? 1U : 0U};
}

// Between games: the start, the deal, and the click after Clear.
Turn turn_without_a_board(const TestContext& context, const Play& play, std::size_t clicks)
{
    const Screen& screen = play.screens[clicks];
    const bool is_dealt = clicks > 0 && !screen.numbers.empty();
    const Position seen = position_of(screen, is_dealt ? outcome::started : outcome::waiting,
                                      context.wanted[setting::hit_radius]);
    Turn turn{seen, seen};
    if (clicks == play.start_clicks()) {
        turn.right.verdict.outcome = outcome::started;
        const std::optional<Finding> fault = instruction_fault(context.terms, screen);
        turn.theirs.verdict.facts[0].value += is_sound_deal(context, play) ? 0U : 1U;
        turn.theirs.verdict.facts[1] = message_fact(fault);
    }
    return turn;
}

Turn turn_on_a_board(const TestContext& context, const Move& move)
{
    const double radius = context.wanted[setting::hit_radius];
    const SeenNumber due = move.before().smallest();
    const double distance = distance_between(move.click(), due.centre);
    const std::vector<SeenNumber> gone = move.gone();
    const bool was_removed = std::find(gone.begin(), gone.end(), due) != gone.end();

    Screen right = move.before();
    if (must_count(context, *move.play, move.click(), due.centre) ||
        (was_removed && distance <= farthest_allowed(context))) {
        right.numbers.erase(std::find(right.numbers.begin(), right.numbers.end(), due));
    }
    const auto leading_to = [&](const Screen& after) {
        const bool is_good = after.numbers.size() < move.before().numbers.size();
        const Outcome hit = after.numbers.empty() ? outcome::clear : outcome::good;
        Position position = position_of(after, is_good ? hit : outcome::oops, radius);
        position.board.due = board_of({.numbers = {due}}, radius).numbers.front();
        position.verdict.spot = move.click();
        position.verdict.distance = distance;
        return position;
    };
    Turn turn{leading_to(move.after()), leading_to(right)};
    const std::optional<Finding> fault = move.after().numbers.empty() || move.ends_too_soon()
                                             ? clear_fault(context.terms, move)
                                             : message_fault(context, move);
    turn.theirs.verdict.facts[1] = message_fact(fault);
    return turn;
}

// If they are all clicks, after the typed answers that the program begins with.
std::optional<std::vector<Input>> clicks_among(std::span<const Exchange> exchanges,
                                               const Habits& habits)
{
    if (exchanges.size() < habits.before_the_start.size()) {
        return std::nullopt;
    }
    std::vector<Input> clicks;
    for (std::size_t index = 0; index < exchanges.size(); ++index) {
        const auto& [question, reply] = exchanges[index];
        if (habits.is_an_extra_reply(index)) {
            continue;
        }
        if (question.as<Asked>()->wants != Wants::click) {
            return std::nullopt;
        }
        clicks.push_back({.values = {reply.click.x, reply.click.y}, .seconds = reply.seconds});
    }
    return clicks;
}

// A numeral that was never dealt, such as a score, does not count.
bool ends_with_the_same_board(const Play& play, Screen seen)
{
    std::erase_if(seen.numbers, [&play](const SeenNumber& number) {
        return std::ranges::none_of(play.screens, [&number](const Screen& screen) {
            return std::ranges::count(screen.numbers, number) > 0;
        });
    });
    return !play.screens.empty() &&
           std::ranges::is_permutation(play.screens.back().numbers, seen.numbers);
}

// Gives the last turn.
Turn add_verdicts(Review& review, const TestContext& context, const Play& play)
{
    Turn turn = turn_without_a_board(context, play, 0);
    double dealt_at = 0;
    for (std::size_t clicks = 1; clicks < play.screens.size(); ++clicks) {
        const bool has_board =
            clicks > play.start_clicks() && !play.screens[clicks - 1].numbers.empty();
        turn = has_board ? turn_on_a_board(context, {&play, clicks})
                         : turn_without_a_board(context, play, clicks);
        const Input& click = play.inputs[clicks - 1];
        dealt_at = has_board ? dealt_at : click.seconds;
        turn.theirs.seconds = turn.right.seconds = {dealt_at, click.seconds};
        review.moves.push_back(click);
        review.theirs.push_back(turn.theirs.verdict);
        review.right.push_back(turn.right.verdict);
    }
    review.verdict = turn.theirs.verdict;
    return turn;
}

std::string message_on(const Screen& screen)
{
    std::string message = screen.texts.empty() ? "" : screen.texts.back().text;
    for (const Message each : messages) { // not a running clock
        message = screen.saying(each) != nullptr ? screen.saying(each)->text : message;
    }
    return message;
}

std::string distance_in_words(const Position& position)
{
    const Verdict& verdict = position.verdict;
    if (!verdict.distance) {
        return "";
    }
    return "The click was " +
           figures_for(*verdict.distance, position.board.hit_radius).of(*verdict.distance) +
           " px from " + std::to_string(position.board.due.value) +
           ", the smallest number. The program removed " +
           (verdict.outcome == outcome::oops ? "nothing." : "a number.");
}

std::string message_for(const Position& position, const Terms& terms)
{
    const Outcome now = position.verdict.outcome;
    if (now == outcome::clear) {
        return terms.text_of(Message::clear, fixed(position.seconds.to - position.seconds.from, 1));
    }
    if (now == outcome::good || now == outcome::oops) {
        return terms.text_of(now == outcome::good ? Message::good : Message::oops,
                             std::to_string(position.board.numbers.size()));
    }
    return terms.text_of(now == outcome::started ? Message::instruction : Message::start);
}

std::string right_answer_to(const Turn& turn, const std::string& said, const std::string& right)
{
    const Verdict& theirs = turn.theirs.verdict;
    if (theirs.outcome == turn.right.verdict.outcome && theirs.facts[1].value == 0) {
        return theirs.spot ? "Only the smallest number should go."
                           : "The numbers that it dealt break a rule. The tests say which.";
    }
    return theirs.outcome == turn.right.verdict.outcome &&
                   letters_and_digits(said) == letters_and_digits(right)
               ? "The words are right, but a test fails this message."
               : "The right answer: " + right;
}

// `misdealt` and `right` are marked as faults, so they are for a play that has a verdict.
void add_overlays(Review& review, const NumbersRound& theirs, Point window,
                  const std::optional<NumbersRound>& right = {},
                  const std::vector<SeenNumber>& misdealt = {})
{
    review.units = Units::pixels;
    review.overlays = {overlay::circles, overlay::distance, overlay::clicks, overlay::due};
    if (window == Point{window_size, window_size}) {
        review.overlays.push_back(overlay::margin);
    }
    review.draw = [theirs, right, misdealt](Canvas& canvas, const Scene& scene) {
        theirs.draw_overlays(canvas, scene);
        if (right) {
            theirs.draw_ghost(canvas, *right);
        }
        for (const SeenNumber& number : misdealt) {
            canvas.circle(number.centre, theirs.board().hit_radius + 10, {Ink::bad, 2});
            canvas.label(number.centre, "not allowed", Ink::bad);
        }
    };
}

Review review_of_the_tested(const TestContext& context, const Play& play)
{
    Review review;
    Turn turn = add_verdicts(review, context, play);
    turn.theirs.board.hit_radius = context.own_radius.value();
    const Setup setup{context.wanted, nullptr, play.seed};
    const NumbersRound theirs(setup, turn.theirs);
    const NumbersRound right(setup, turn.right);
    review.report = theirs.report();
    review.report.message = message_on(play.screens.back());
    review.report.detail = distance_in_words(turn.theirs);
    if (!review.is_wrong()) {
        add_overlays(review, theirs, play.window.size);
        return review;
    }
    add_overlays(review, theirs, play.window.size, right,
                 misdealt(context, {.numbers = play.screens.back().numbers}, play.window.size));
    review.right_answer =
        right_answer_to(turn, review.report.message, message_for(turn.right, context.terms));
    return review;
}

} // namespace

Review review_of(const TestContext& context, Subject& subject, const PlaySoFar& so_far)
{
    const Habits& habits = context.clicker.habits;
    const Screen seen =
        screens_of(so_far.picture, {.counters = habits.counters}, context.terms).back();
    if (const auto clicks = clicks_among(so_far.exchanges, habits); clicks && so_far.is_at_rest) {
        const Record record = subject.run_one(context.clicker.script_for(*clicks, so_far.seed));
        const Play play = context.clicker.read(record, *clicks, so_far.seed);
        if (play.screens.size() == clicks->size() + 1 && ends_with_the_same_board(play, seen)) {
            return review_of_the_tested(context, play);
        }
    }
    Review review;
    if (const Opened* window = so_far.picture.window()) {
        const Position board = position_of(seen, outcome::waiting, context.own_radius.value());
        add_overlays(review, {{context.wanted}, board}, window->size);
    }
    return review;
}

} // namespace hitlab::numbers::testing
