#include "target/miss.h"

namespace hitlab::target {
namespace {

constexpr double last_decimal = 1e-9;

// Spares most of a map's cells a second sine and cosine.
bool points_well_away(double angle, const Field& field)
{
    constexpr double margin = 0.1; // degrees, far more than rounding can add
    const std::vector<double>& limits = field.limit_angles;
    if (field.nearest < 1 || limits.empty() || limits.back() - limits.front() >= half_turn) {
        return false;
    }
    const double from_middle = within_one_turn(angle) - (limits.front() + limits.back()) / 2;
    const double half_wedge = (limits.back() - limits.front()) / 2 + margin;
    return std::abs(from_middle) > half_wedge && full_turn - std::abs(from_middle) > half_wedge;
}

bool is_on_near_edge(Point end, Box target)
{
    constexpr double nearly = 0.999999;
    return contains(target, end) && !contains(target, {end.x * nearly, end.y * nearly});
}

// A mistake can call a shot a miss although its length hits. That length then counts as just too
// short on the target's near edge, and as just too long anywhere else.
Range lengths_left_to_try(const Shot& shot, Range hitting, Box target)
{
    if (is_on_near_edge(shot.end, target)) {
        return {std::max(hitting.from, shot.length + last_decimal), hitting.to};
    }
    if (shot.length < hitting.from || shot.length > hitting.to) {
        return hitting;
    }
    return {hitting.from, shot.length - last_decimal};
}

} // namespace

Miss measure_miss(const Shot& shot, const Field& field)
{
    Miss miss{.x = shot.end.x,
              .y = shot.end.y,
              .length = shot.length,
              .target = field.target,
              .beyond_reach = std::max(
                  {0.0, field.nearest - field.longest_shot, field.shortest_shot - field.farthest}),
              .shortest = field.nearest,
              .longest = field.farthest};
    if (miss.beyond_reach > 0) {
        return miss;
    }
    const std::optional<Range> hitting =
        points_well_away(shot.angle, field) ? std::nullopt : lengths_that_hit(shot.angle, field);
    if (hitting) {
        const Range lengths = lengths_left_to_try(shot, *hitting, field.target);
        miss.shortest = lengths.from;
        miss.longest = lengths.to;
    } else {
        const double turn = turn_to_good_angle(shot.angle, field);
        miss.turn_needed = turn != 0 ? turn : -last_decimal; // 0 would call the angle good
    }
    return miss;
}

} // namespace hitlab::target
