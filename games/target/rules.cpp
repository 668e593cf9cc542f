#include "target/rules.h"

#include <cmath>

namespace hitlab::target {

// Without tidy(), 300 * sin(30 degrees) would fall just short of 150.
Point end_point(double angle, double length, Trace& trace)
{
    const double degrees = within_one_turn(angle);
    const double radians = NOTE(degrees * pi / 180);
    const double x = NOTE(length * std::cos(radians));
    const double y = NOTE(length * std::sin(radians));
    return {tidy(x), tidy(y)};
}

bool is_hit(Point end, Box target, Trace& trace)
{
    const bool left_ok = WATCH(end.x >= target.left);
    const bool right_ok = WATCH(end.x <= target.right);
    const bool bottom_ok = WATCH(end.y >= target.bottom);
    const bool top_ok = WATCH(end.y <= target.top);
    return left_ok && right_ok && bottom_ok && top_ok;
}

Hints hints_for(Shot shot, const Field& field, Trace& trace)
{
    Hints hints;
    const bool too_far = WATCH(field.nearest > field.longest_shot);
    const bool too_near = WATCH(field.farthest < field.shortest_shot);
    if (too_far || too_near) {
        hints.angle = AngleHint::out_of_reach;
        return hints;
    }

    const auto hitting = lengths_that_hit(shot.angle, field);
    const bool angle_is_good = hitting.has_value();
    if (WATCH(angle_is_good)) {
        const double enough = hitting.value().from;
        const bool is_short = WATCH(shot.length < enough);
        hints.force = is_short ? ForceHint::more : ForceHint::less;
        return hints;
    }

    const double turn = turn_to_good_angle(shot.angle, field);
    if (WATCH(turn > 0)) {
        hints.angle = AngleHint::greater;
    } else {
        hints.angle = AngleHint::smaller;
    }
    if (WATCH(shot.length < field.nearest)) {
        hints.force = ForceHint::more;
    } else if (WATCH(shot.length > field.farthest)) {
        hints.force = ForceHint::less;
    }
    return hints;
}

} // namespace hitlab::target
