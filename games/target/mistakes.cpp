#include "target/mistakes.h"

#include <cmath>

namespace hitlab::target {

namespace radians {
Point end_point(double angle, double length, Trace& trace)
{
    const double x = NOTE(length * std::cos(angle));
    const double y = NOTE(length * std::sin(angle));
    return Point{x, y};
}
} // namespace radians

namespace or_for_and {
bool is_hit(Point end, Box target, Trace& trace)
{
    const bool left_ok = WATCH(end.x >= target.left);
    const bool right_ok = WATCH(end.x <= target.right);
    const bool bottom_ok = WATCH(end.y >= target.bottom);
    const bool top_ok = WATCH(end.y <= target.top);
    return left_ok || right_ok || bottom_ok || top_ok;
}
} // namespace or_for_and

namespace strict_edges {
bool is_hit(Point end, Box target, Trace& trace)
{
    const bool left_ok = WATCH(end.x > target.left);
    const bool right_ok = WATCH(end.x < target.right);
    const bool bottom_ok = WATCH(end.y > target.bottom);
    const bool top_ok = WATCH(end.y < target.top);
    return left_ok && right_ok && bottom_ok && top_ok;
}
} // namespace strict_edges

namespace no_upper_bounds {
bool is_hit(Point end, Box target, Trace& trace)
{
    const bool left_ok = WATCH(end.x >= target.left);
    const bool bottom_ok = WATCH(end.y >= target.bottom);
    return left_ok && bottom_ok;
}
} // namespace no_upper_bounds

namespace hints_from_xy {
Hints hints_for(const Miss& miss, Trace& trace)
{
    Hints hints;
    if (WATCH(miss.x > miss.target.right)) {
        hints.angle = AngleHint::greater;
    } else if (WATCH(miss.x < miss.target.left)) {
        hints.angle = AngleHint::smaller;
    }
    if (WATCH(miss.y < miss.target.bottom)) {
        hints.force = ForceHint::more;
    } else if (WATCH(miss.y > miss.target.top)) {
        hints.force = ForceHint::less;
    }
    return hints;
}
} // namespace hints_from_xy

std::vector<Mistake> mistakes()
{
    return {
        {.id = "radians",
         .title = "Degrees handed to sin and cos",
         .explanation = "sin and cos take radians. Given 67, they turn more than ten times round "
                        "and the shot flies off the wrong way.",
         .example = {.inputs = {"fire 67 9.5"}},
         .rules = Rules{.end_point = radians::end_point}},
        {.id = "or_for_and",
         .title = "'or' instead of 'and'",
         .explanation = "One true comparison is now enough. Every point passes at least two of "
                        "the four, so every shot hits.",
         .example = {.inputs = {"fire 200 5"}},
         .rules = Rules{.is_hit = or_for_and::is_hit}},
        {.id = "strict_edges",
         .title = "< instead of <=",
         .explanation = "The edges belong to the target. With < and >, a shot that ends exactly "
                        "on one misses.",
         .example = {.settings = {{"target_x", -10}, {"target_y", 240}}, .inputs = {"fire 90 8"}},
         .rules = Rules{.is_hit = strict_edges::is_hit}},
        {.id = "no_upper_bounds",
         .title = "Only two edges are tested",
         .explanation =
             "It never tests the right and top edges. A shot that ends right of the left "
             "edge and above the bottom edge hits, however far it goes.",
         .example = {.inputs = {"fire 60 10"}},
         .rules = Rules{.is_hit = no_upper_bounds::is_hit}},
        {.id = "hints_from_xy",
         .title = "x picks the angle hint and y the force hint",
         .explanation =
             "Force moves the end in x too. Angle 50 with force 3 ends left of the assignment's "
             "target, so it says to try a smaller angle. But only a greater one can hit.",
         .example = {.inputs = {"fire 50 3"}},
         .rules = Rules{.hints_for = hints_from_xy::hints_for}},
    };
}

} // namespace hitlab::target
