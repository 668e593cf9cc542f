#include "kit/number_text.h"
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
    const std::vector<Range> runs = good_angles(field_);
    if (runs.empty()) {
        return MapView{{aim::angle.id, aim::angle.limits}, {aim::force.id, aim::force.limits}};
    }
    const Range angles{runs.front().from, runs.back().to};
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

std::vector<Case> TargetRound::cases() const
{
    std::vector<Case> cases;
    const auto add_shot = [&](const std::string& reason, double angle, double force) {
        if (aim::force.held(force) == force) {
            cases.push_back({reason, {.inputs = {"fire " + exact(angle) + " " + exact(force)}}});
        }
    };
    // Only a shot that must end exactly on an edge needs every digit.
    enum class Digits { few, all };
    const auto add_end = [&](const std::string& reason, Point end, Digits digits) {
        const auto kept = [digits](double value) {
            return digits == Digits::all ? value : std::round(value * 1000) / 1000;
        };
        add_shot(reason, kept(angle_of(end)), kept(std::hypot(end.x, end.y) / force_factor_));
    };

    const Box box = field_.target;
    const Point middle = centre_of(box);
    add_end("It ends in the middle of the target.", middle, Digits::few);
    const auto add_edge = [&](const std::string& name, Point on, Point outwards) {
        add_end("It ends exactly on the " + name + " edge, which counts. Round the end to 1e-9.",
                on, Digits::all);
        add_end("It ends one pixel outside the " + name + " edge: only that comparison fails.",
                {on.x + outwards.x, on.y + outwards.y}, Digits::few);
    };
    add_edge("left", {box.left, middle.y}, {-1, 0});
    add_edge("right", {box.right, middle.y}, {1, 0});
    add_edge("bottom", {middle.x, box.bottom}, {0, -1});
    add_edge("top", {middle.x, box.top}, {0, 1});

    const double toward = std::round(angle_of(middle));
    const double force = aim::force.snapped(distance_between({}, middle) / force_factor_);
    add_shot("The least force, straight at the target.", toward, least_force);
    add_shot("The greatest force, straight at the target: only the end counts.", toward,
             greatest_force);
    add_shot("A whole turn more is the same angle.", toward + full_turn, force);
    add_shot("Far off clockwise: the hint takes the shorter turn, across 0 if need be.",
             within_one_turn(toward - 150), force);
    add_shot("Far off anticlockwise: the hint takes the shorter turn.",
             within_one_turn(toward + 150), force);
    return cases;
}

} // namespace hitlab::target
