#include "numbers/round.h"

#include <algorithm>
#include <cmath>

namespace hitlab::numbers {
namespace {

enum RateIndex { unchecked_rate, duplicate_rate, overlap_rate };
enum HistogramIndex { value_bars, x_bars, y_bars };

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

} // namespace

// The birthday problem: one minus the chance that every draw is new.
double chance_of_a_repeat(int count, int choices)
{
    double all_new = 1;
    for (int dealt = 0; dealt < count; ++dealt) {
        all_new *= 1 - static_cast<double>(dealt) / choices;
    }
    return std::min(1 - all_new, std::nextafter(1.0, 0.0)); // a repeat is never certain
}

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
                  {"overlap", "Two hit circles touch or overlap"}},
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
    static const Rules never_checks = rules_with("duplicates");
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

} // namespace hitlab::numbers
