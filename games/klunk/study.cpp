#include "klunk/round.h"

#include <algorithm>
#include <cmath>

namespace hitlab::klunk {
namespace {

constexpr int longest_walk = 10'000;  // some mistakes never stop the circle
constexpr int widest_exact_mean = 20; // moves to an edge; beyond it, longest_walk cuts walks short

// The mean number of random moves from the centre until an edge, which is `reach` moves away. Each
// cell's mean is 1 + the average of its neighbours' means, and this sum of sine waves solves that.
double mean_walk_length(Moves reach)
{
    const double width = 2.0 * reach.right;
    const double height = 2.0 * reach.up;
    const auto weight = [](int wave, double size) {
        return std::sin(wave * pi / 2) / std::tan(wave * pi / (2 * size)) * 2 / size;
    };
    double mean = 0;
    for (int across = 1; across < width; across += 2) {
        for (int up = 1; up < height; up += 2) {
            const double decay =
                1 - (std::cos(across * pi / width) + std::cos(up * pi / height)) / 2;
            mean += weight(across, width) * weight(up, height) / decay;
        }
    }
    return tidy(mean);
}

} // namespace

std::optional<MapView> KlunkRound::telling_map() const
{
    const double half_size = std::max(design_.half_width, design_.half_height);
    const Range shown{setting::step.held(half_size * 0.02), half_size * 0.64};
    return MapView{{setting::step.id, shown, passing_steps(design_)}, {setting::radius.id, shown}};
}

std::optional<Tally> KlunkRound::empty_tally() const
{
    const Moves reach = moves_to_edges(design_);
    const int longest_shown =
        static_cast<int>(std::min<double>(longest_walk, 5.0 * reach.right * reach.up));
    Tally tally{.method = "A round is a walk of random moves, until klunk or for 10,000 moves.",
                .rates = {{"klunk", "The walk ends in klunk"}},
                .histograms = {
                    Histogram::of_whole_numbers("moves", "Moves in the walk", 1, longest_shown)}};
    const bool stops_rightly =
        rules_.may_move == Rules{}.may_move && rules_.new_position == Rules{}.new_position;
    if (stops_rightly && std::max(reach.right, reach.up) <= widest_exact_mean) {
        tally.histograms.front().exact_mean = mean_walk_length(reach);
    }
    return tally;
}

void KlunkRound::run_trial(Random& random, Tally& tally) const
{
    Trace trace;
    Place place = start();
    int length = 0;
    bool stopped = false;
    while (!stopped && length < longest_walk) {
        move(place, static_cast<Direction>(random.below(4)), trace);
        stopped = !rules_.may_move(place.circle, edge_, trace);
        ++length;
    }
    tally.rates.front().count += stopped ? 1U : 0U;
    tally.histograms.front().add(length);
}

} // namespace hitlab::klunk
