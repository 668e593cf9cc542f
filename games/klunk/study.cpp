#include "klunk/round.h"

#include <algorithm>
#include <cmath>

namespace hitlab::klunk {
namespace {

constexpr int longest_walk = 10'000;  // some mistakes never stop the circle
constexpr int longest_case = 1'000;   // moves to an edge
constexpr int widest_exact_mean = 20; // moves to an edge; beyond it, longest_walk cuts walks short

// The mean number of random moves from the centre until an edge `reach` moves away. Each cell's
// mean is 1 + the average of its neighbours' means, and this sum of sine waves solves that exactly.
double mean_walk_length(int reach)
{
    const double width = 2.0 * reach;
    const auto weight = [width](int wave) {
        return std::sin(wave * pi / 2) / std::tan(wave * pi / (2 * width)) * 2 / width;
    };
    double mean = 0;
    for (int across = 1; across < width; across += 2) {
        for (int up = 1; up < width; up += 2) {
            const double decay =
                1 - (std::cos(across * pi / width) + std::cos(up * pi / width)) / 2;
            mean += weight(across) * weight(up) / decay;
        }
    }
    return tidy(mean);
}

std::vector<std::string> walk(std::initializer_list<std::pair<int, const char*>> legs)
{
    std::vector<std::string> inputs;
    for (const auto& [moves, direction] : legs) {
        inputs.insert(inputs.end(), static_cast<std::size_t>(moves), direction);
    }
    return inputs;
}

} // namespace

std::optional<MapView> KlunkRound::telling_map() const
{
    const Range shown{setting::step.held(design_.half_width * 0.02), design_.half_width * 0.64};
    return MapView{{setting::step.id, shown, passing_steps(design_.half_width)},
                   {setting::radius.id, shown}};
}

std::optional<Tally> KlunkRound::empty_tally() const
{
    const int reach = moves_to_cover(design_.half_width, design_.step);
    const int longest_shown = static_cast<int>(std::min<double>(longest_walk, 5.0 * reach * reach));
    Tally tally{.method = "A round is a walk of random moves, until klunk or for 10,000 moves.",
                .rates = {{"klunk", "The walk ends in klunk"}},
                .histograms = {
                    Histogram::of_whole_numbers("moves", "Moves in the walk", 1, longest_shown)}};
    if (rules_.has_reached_edge == Rules{}.has_reached_edge && reach <= widest_exact_mean) {
        tally.histograms.front().exact_mean = mean_walk_length(reach);
    }
    return tally;
}

void KlunkRound::run_trial(Random& random, Tally& tally) const
{
    Trace trace;
    Moves moves;
    int length = 0;
    bool stopped = false;
    while (!stopped && length < longest_walk) {
        moves = rules_.after_move(moves, static_cast<Direction>(random.below(4)), trace);
        stopped = rules_.has_reached_edge(circle_after(moves), edge_, trace);
        ++length;
    }
    tally.rates.front().count += stopped ? 1U : 0U;
    tally.histograms.front().add(length);
}

std::vector<Case> KlunkRound::cases() const
{
    const int reach = moves_to_cover(design_.half_width, design_.step);
    std::vector<Case> cases{{"Up makes y greater.", {.inputs = {"up"}}}};
    if (reach > longest_case) {
        return cases;
    }
    for (const char* way : {"up", "down", "left", "right"}) {
        cases.push_back({"One move short of an edge, it must not klunk yet.",
                         {.inputs = walk({{reach - 1, way}})}});
        cases.push_back(
            {"Each of the four edges stops it alone.", {.inputs = walk({{reach, way}})}});
    }
    cases.push_back({"Beside a corner, a second edge may cut the circle.",
                     {.inputs = walk({{reach - 1, "up"}, {reach, "right"}})}});
    cases.push_back({"After klunk, a move changes nothing.",
                     {.inputs = walk({{reach, "right"}, {1, "left"}})}});
    return cases;
}

} // namespace hitlab::klunk
