#include "target/rules.h"

#include <cmath>

namespace hitlab::target {

Point end_point(double angle, double length, Trace& trace)
{
    const double degrees = within_one_turn(angle);
    const double radians = NOTE(degrees * pi / 180);
    const double x = NOTE(length * std::cos(radians));
    const double y = NOTE(length * std::sin(radians));
    return Point{x, y};
}

bool is_hit(Point end, Box target, Trace& trace)
{
    const bool left_ok = WATCH(end.x >= target.left);
    const bool right_ok = WATCH(end.x <= target.right);
    const bool bottom_ok = WATCH(end.y >= target.bottom);
    const bool top_ok = WATCH(end.y <= target.top);
    return left_ok && right_ok && bottom_ok && top_ok;
}

Hints hints_for(const Miss& miss, Trace& trace)
{
    Hints hints;
    if (WATCH(miss.beyond_reach > 0)) {
        return Hints{AngleHint::out_of_reach};
    }
    if (WATCH(miss.turn_needed > 0)) {
        hints.angle = AngleHint::greater;
    } else if (WATCH(miss.turn_needed < 0)) {
        hints.angle = AngleHint::smaller;
    }
    if (WATCH(miss.length < miss.shortest)) {
        hints.force = ForceHint::more;
    } else if (WATCH(miss.length > miss.longest)) {
        hints.force = ForceHint::less;
    }
    return hints;
}

} // namespace hitlab::target
