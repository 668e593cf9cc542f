// Task 5: only the smallest number goes.

#include "kit/number_text.h"
#include "numbers/testing/deals.h"
#include "numbers/testing/tests.h"

namespace hitlab::numbers::testing {
namespace {

constexpr std::size_t most_overlap_games = 24;
constexpr std::size_t fewest_overlap_games = 2; // for a slow program
constexpr double time_for_overlaps = 0.8;       // a share of the time for all runs

// A click that the assignment counts and that the program was seen to count elsewhere.
bool is_sure_hit(const TestContext& context, const Play& play, Point click, Point centre)
{
    const double doubt = centre == whole_pixel(centre) ? 0 : 1;
    return must_count(context, play, click, centre) &&
           distance_between(click, centre) + doubt < context.area.nearest_refused;
}

// The sure hit on `due` that lies nearest to another number, if the program's areas meet there.
std::optional<Point> shared_pixel(const TestContext& context, const Play& deal, Point due,
                                  Point other)
{
    const double reach =
        std::max(context.area.farthest_counted, context.wanted[setting::hit_radius]);
    const double apart = distance_between(due, other);
    if (apart > reach + context.wanted[setting::hit_radius]) {
        return std::nullopt;
    }
    for (int along = static_cast<int>(std::ceil(apart)); along >= 0; --along) {
        const double share = apart == 0 ? 0 : std::min(1.0, along / apart);
        const Point click =
            whole_pixel({std::lerp(due.x, other.x, share), std::lerp(due.y, other.y, share)});
        if (is_sure_hit(context, deal, click, due)) {
            return distance_between(click, other) <= reach ? std::optional(click) : std::nullopt;
        }
    }
    return std::nullopt;
}

// Right clicks that also touch a larger number wherever they can; none if they never can.
std::vector<Point> clicks_on_overlaps(const TestContext& context, const Play& deal)
{
    const std::vector<SeenNumber> numbers = in_order(deal.dealt().numbers);
    std::vector<Point> clicks;
    std::size_t needed = 0;
    for (auto due = numbers.begin(); due != numbers.end(); ++due) {
        std::optional<Point> shared;
        for (auto other = due + 1; other != numbers.end() && !shared; ++other) {
            shared = shared_pixel(context, deal, due->centre, other->centre);
        }
        clicks.push_back(shared.value_or(whole_pixel(due->centre)));
        needed = shared ? clicks.size() : needed;
    }
    clicks.resize(needed);
    return clicks;
}

std::vector<Play> play_overlaps(TestContext& context)
{
    std::vector<Play> games;
    for (const Play& deal : context.deals) {
        if (games.size() < most_overlap_games && is_sound_deal(context, deal) &&
            context.runs.has_time_for_more(games.size(), fewest_overlap_games, time_for_overlaps)) {
            if (const std::vector<Point> clicks = clicks_on_overlaps(context, deal);
                !clicks.empty()) {
                games.push_back(context.clicker.play(deal.seed, clicks));
            }
        }
    }
    return games;
}

// What may have kept the smallest number from going: a neighbour, or another that went first.
std::string rival_in_words(const TestContext& context, const Move& move)
{
    const SeenNumber& due = move.before().smallest();
    for (const Move& later : moves_of(*move.play)) {
        const std::vector<SeenNumber> gone = later.gone();
        if (later.clicks > move.clicks && !gone.empty()) {
            if (gone.front().value != due.value) {
                return " The program takes " + described(gone.front()) + " first.";
            }
            break;
        }
    }
    for (const SeenNumber& other : move.before().numbers) {
        if (other != due &&
            distance_between(move.click(), other.centre) <= farthest_allowed(context)) {
            return " The click is " + rounded(distance_between(move.click(), due.centre)) +
                   " px from it, and counts even with " + described(other) + " so near.";
        }
    }
    return "";
}

bool plays_like(const Rules& rules, std::span<const Move> moves, double radius)
{
    Trace trace;
    return std::all_of(moves.begin(), moves.end(), [&](const Move& move) {
        Board board = board_of(move.before(), radius);
        board.due = rules.find_due(board, trace);
        const std::vector<SeenNumber> gone = move.gone();
        return rules.is_good_click(move.click(), board, trace)
                   ? gone.size() == 1 && gone.front().centre == board.due.centre
                   : gone.empty();
    });
}

// A game that careful play gets through, but that wrong clicks cut short. If the count in its
// messages goes wrong first, that is the better place to say so.
Result cut_short_by_wrong_clicks(const TestContext& context, std::span<const Move> moves)
{
    const auto is_careful = [&context](const Move& move) {
        return std::any_of(context.careful_games.begin(), context.careful_games.end(),
                           [&move](const Play& game) { return &game == move.play; });
    };
    for (const Move& move : moves) {
        if (move.ends_too_soon() ? is_careful(move) : message_fault(context, move).has_value()) {
            return Result::passed();
        }
    }
    return earliest_fault(moves, [](const Move& move) -> std::optional<Finding> {
        if (!move.ends_too_soon()) {
            return std::nullopt;
        }
        return Finding{described(move) + "the game is over, though not every number has been " +
                           "clicked. A wrong click must not shorten the game.",
                       "the game goes on", "the game is over", move.after().last_line};
    });
}

} // namespace

std::optional<Finding> order_fault(const TestContext& context, const Move& move)
{
    if (move.ends_too_soon()) {
        return std::nullopt;
    }
    const SeenNumber& due = move.before().smallest();
    const std::vector<SeenNumber> gone = in_order(move.gone());
    const double distance = distance_between(move.click(), due.centre);
    const std::string name = rounded(due.value);
    const int line = move.after().line;
    if (!gone.empty() && gone.back().value != due.value &&
        (gone.size() == 1 || !context.area.is_too_wide)) {
        const std::string got =
            rounded(gone.back().value) + (gone.size() > 1 ? " goes too" : " goes");
        return Finding{described(move) + got + ". Only the smallest may go.",
                       "only " + name + " may go", got, line};
    }
    const auto is_equal = [&due](const SeenNumber& each) { return each.value == due.value; };
    const std::vector<SeenNumber>& all = move.before().numbers;
    if (context.area.is_too_wide || std::count_if(all.begin(), all.end(), is_equal) > 1) {
        return std::nullopt;
    }
    if (gone.empty() && is_sure_hit(context, *move.play, move.click(), due.centre)) {
        return Finding{described(move) + name + " stays. It must go." +
                           rival_in_words(context, move),
                       name + " goes", name + " stays", line};
    }
    if (!gone.empty() && distance > 1.5 * farthest_allowed(context) + 1) {
        return Finding{described(move) + name + " goes. A wrong click must remove nothing.",
                       "nothing goes", name + " goes", line};
    }
    return std::nullopt;
}

Result test_order(TestContext& context, const Results& results)
{
    std::vector<Move> moves = context.all_moves();
    if (moves.empty() || (context.area.ignores_clicks && results.has_failed(test::hit_radius))) {
        return blocked_by_earlier_tasks(test::order, context.why_no_click_counts());
    }
    const std::vector<Play> overlap_games = play_overlaps(context);
    for (const Play& game : overlap_games) {
        const std::vector<Move> more = moves_of(game);
        moves.insert(moves.end(), more.begin(), more.end());
    }
    Result result =
        earliest_fault(moves, [&context](const Move& move) { return order_fault(context, move); });
    if (result.has_passed()) {
        return context.area.ignores_clicks
                   ? Result::blocked_by({test::runs, test::clear}, context.why_no_click_counts())
                   : cut_short_by_wrong_clicks(context, moves);
    }
    const double radius =
        std::max(context.wanted[setting::hit_radius], context.area.farthest_counted);
    for (const std::string_view id : {"text_order", "first_under_pointer"}) {
        if (plays_like(rules_with(id), moves, radius)) {
            result.set_looks_like(&mistake_named(id));
        }
    }
    return result;
}

} // namespace hitlab::numbers::testing
