#include "kit/number_text.h"
#include "numbers/round.h"

#include <algorithm>
#include <cmath>

namespace hitlab::numbers {
namespace {

enum RateIndex { unchecked_rate, duplicate_rate, overlap_rate };
enum HistogramIndex { value_bars, x_bars, y_bars };

const std::string start_click = "click 250 250 0";

// The birthday problem: one minus the chance that every draw is new.
double chance_of_a_repeat(int count, int choices)
{
    double all_new = 1;
    for (int dealt = 0; dealt < count; ++dealt) {
        all_new *= 1 - static_cast<double>(dealt) / choices;
    }
    return 1 - all_new;
}

bool has_repeat(const Board& board)
{
    return std::any_of(board.numbers.begin(), board.numbers.end(),
                       [&](const Number& number) { return times_dealt(number.value, board) > 1; });
}

bool has_overlap(const Board& board)
{
    const double reach = 2 * board.hit_radius;
    for (std::size_t one = 0; one < board.numbers.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const double dx = board.numbers[one].centre.x - board.numbers[other].centre.x;
            const double dy = board.numbers[one].centre.y - board.numbers[other].centre.y;
            if (dx * dx + dy * dy <= reach * reach) {
                return true;
            }
        }
    }
    return false;
}

std::string click_at(Point point, std::size_t seconds)
{
    return "click " + exact(tidy(point.x)) + " " + exact(tidy(point.y)) + " " +
           std::to_string(seconds);
}

NumbersRound started(const Setup& setup)
{
    NumbersRound round(setup);
    Trace trace;
    round.play({}, trace);
    return round;
}

} // namespace

std::optional<MapView> NumbersRound::telling_map() const
{
    if (board_.numbers.empty()) {
        return std::nullopt;
    }
    const double reach =
        std::max(12.0, std::ceil(board_.hit_radius) + 2); // fixed at first, so growth shows
    const Box around = box_around(smallest_first().front().centre, reach);
    return MapView{{"x", {around.left, around.right}}, {"y", {around.bottom, around.top}}};
}

std::optional<Tally> NumbersRound::empty_tally() const
{
    const Settings& settings = setup_.settings;
    const int lowest = settings.whole(setting::lowest);
    const int highest = settings.whole(setting::highest);
    const int margin = settings.whole(setting::margin);
    const double unchecked =
        chance_of_a_repeat(settings.whole(setting::count), highest - lowest + 1);
    const bool checks = rules_.draw_value == Rules{}.draw_value;

    Tally tally{
        .method = "A round is one freshly dealt board.",
        .rates = {{"unchecked_duplicate", "A repeat, if a program never checks", unchecked},
                  {"duplicate", "A repeat, as this game deals", checks ? 0 : unchecked},
                  {"overlap", "Two hit circles overlap"}},
        .histograms = {
            Histogram::of_whole_numbers("value", "Value", lowest, highest),
            Histogram::of_whole_numbers("x", "x of the centre", margin, window_size - margin),
            Histogram::of_whole_numbers("y", "y of the centre", margin, window_size - margin)}};
    Trace trace;
    const int choices = std::max(1, rules_.how_many_values(lowest, highest, trace));
    tally.histograms[value_bars].exact_mean = lowest + (choices - 1) / 2.0;
    tally.histograms[x_bars].exact_mean = window_size / 2.0;
    tally.histograms[y_bars].exact_mean = window_size / 2.0;
    return tally;
}

void NumbersRound::run_trial(Random& random, Tally& tally) const
{
    static const auto never_checks = std::any_cast<Rules>(mistake_named("duplicates").rules);
    Trace trace;
    Random same_draws = random;
    const Board board = deal(rules_, random, trace);
    tally.rates[unchecked_rate].count +=
        has_repeat(deal(never_checks, same_draws, trace)) ? 1U : 0U;
    tally.rates[duplicate_rate].count += has_repeat(board) ? 1U : 0U;
    tally.rates[overlap_rate].count += has_overlap(board) ? 1U : 0U;
    for (const Number& number : board.numbers) {
        tally.histograms[value_bars].add(number.value);
        tally.histograms[x_bars].add(number.centre.x);
        tally.histograms[y_bars].add(number.centre.y);
    }
}

// Looks for a board that perfect play clears under the right rules but not under the mistake.
std::optional<Example> NumbersRound::run_that_exposes(const Mistake& mistake) const
{
    constexpr Seed seeds_to_try = 2000;
    Trace trace;
    for (Seed tried = 0; tried < seeds_to_try; ++tried) {
        Example run{.seed = setup_.seed + tried, .inputs = {start_click}};
        NumbersRound wrong = started({setup_.settings, &mistake, *run.seed});
        for (const Number& number :
             started({setup_.settings, nullptr, *run.seed}).smallest_first()) {
            wrong.play({.values = {number.centre.x, number.centre.y}}, trace);
            run.inputs.push_back(click_at(number.centre, run.inputs.size()));
        }
        if (wrong.verdict().outcome != outcome::clear) {
            return run;
        }
    }
    return std::nullopt;
}

std::vector<Case> NumbersRound::cases() const
{
    const std::vector<Number> numbers = started(setup_).smallest_first();
    const Point due = numbers.front().centre;
    const double radius = setup_.settings[setting::hit_radius];

    std::vector<Case> cases{{"The first click only deals the board.", {.inputs = {start_click}}}};
    const auto add_click = [&](const char* reason, Point click) {
        cases.push_back({reason, {.inputs = {start_click, click_at(click, 1)}}});
    };
    add_click("The very centre of the number that is due.", due);
    add_click("Exactly on the hit circle, which counts.", {due.x + radius, due.y});
    add_click("Exactly on the hit circle, along a 3-4-5 triangle.",
              {due.x - radius * 0.6, due.y + radius * 0.8});
    add_click("One pixel outside the hit circle.", {due.x, due.y - radius - 1});
    add_click("A corner of the square round the hit circle: testing dx and dy apart lets it in.",
              {due.x + radius, due.y + radius});
    add_click("The centre of the largest number, which must wait its turn.", numbers.back().centre);

    const auto add_board = [&](const char* reason, std::string_view mistake) {
        if (const std::optional<Example> run = run_that_exposes(mistake_named(mistake))) {
            cases.push_back({reason, *run});
        }
    };
    add_board("A whole board on which a value is drawn twice and must be drawn again.",
              "duplicates");
    add_board("A whole board that needs the highest value to be possible.", "excludes_highest");
    add_board("A whole board whose order as text differs from its order as numbers.", "text_order");
    add_board("A whole board on which another number covers one that is due.",
              "first_under_pointer");
    return cases;
}

} // namespace hitlab::numbers
