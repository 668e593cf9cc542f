#include "target/round.h"

#include <algorithm>
#include <cmath>

namespace hitlab::target {
namespace {

// The share of all angle and force pairs that hit: the hitting lengths, summed over the good
// angles.
double chance_of_a_hit(const Field& field)
{
    constexpr int slices = 20'000;
    double area = 0;
    for (const Range angles : good_angles(field)) {
        const double width = (angles.to - angles.from) / slices;
        for (int slice = 0; slice < slices; ++slice) {
            const Range lengths =
                lengths_that_hit(angles.from + (slice + 0.5) * width, field).value_or(Range{});
            area += (lengths.to - lengths.from) * width;
        }
    }
    return area / (full_turn * (field.longest_shot - field.shortest_shot));
}

} // namespace

std::optional<MapView> TargetRound::telling_map() const
{
    const std::vector<Range> arcs = good_angles(field_);
    if (arcs.empty()) {
        return MapView{{aim::angle.id, aim::angle.limits}, {aim::force.id, aim::force.limits}};
    }
    const Range angles{arcs.front().from, arcs.back().to};
    const Range forces{field_.nearest / force_factor_, field_.farthest / force_factor_};
    const double spare_angle =
        angles.to - angles.from < half_turn ? (angles.to - angles.from) / 2 : 0;
    const double spare_force = (forces.to - forces.from) / 2;
    return MapView{
        {aim::angle.id,
         {std::floor(angles.from - spare_angle), std::ceil(angles.to + spare_angle)}},
        {aim::force.id,
         {aim::force.held(forces.from - spare_force), aim::force.held(forces.to + spare_force)}}};
}

std::optional<Outcome> TargetRound::outcome_if(const Input& input) const
{
    Trace trace;
    const Point end = rules_.end_point(input.values[0], input.values[1] * force_factor_, trace);
    return rules_.is_hit(as_judged(end), field_.target, trace) ? outcome::hit : outcome::miss;
}

std::optional<Tally> TargetRound::empty_tally() const
{
    const bool rules_are_right =
        rules_.end_point == Rules{}.end_point && rules_.is_hit == Rules{}.is_hit;
    const double longest_miss = std::ceil(field_.nearest + field_.longest_shot);
    return Tally{
        .method = "A round is one shot: any angle from 0 to 360, any force from 1 to 10.",
        .rates = {{"hit", "The shot hits",
                   rules_are_right ? std::optional(chance_of_a_hit(field_)) : std::nullopt}},
        .histograms = {{"distance",
                        "Distance from the target, px",
                        {0, longest_miss},
                        std::ceil(longest_miss / 60)}}};
}

void TargetRound::run_trial(Random& random, Tally& tally) const
{
    Trace trace;
    const double angle = random.decimal(0, full_turn);
    const Shot shot = shoot(angle, random.decimal(least_force, greatest_force), trace);
    tally.rates.front().count += rules_.is_hit(shot.end, field_.target, trace) ? 1U : 0U;
    tally.histograms.front().add(distance_from(shot.end));
}

} // namespace hitlab::target
