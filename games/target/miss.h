#pragma once

// The numbers that a hint is chosen from, worked out beforehand so that the rule stays short.

#include "target/field.h"

namespace hitlab::target {

struct Shot {
    double angle = 0;
    double length = 0; // the force times the force factor
    Point end;
};

struct Miss {
    double x = 0; // where the shot ended
    double y = 0;
    double length = 0;
    Box target;
    double beyond_reach = 0; // how far the target lies outside the ring that forces 1 to 10 reach
    double turn_needed = 0;  // to the nearest good angle, anticlockwise if positive

    // The lengths that need no force hint. At a good angle they are those that hit. At any other
    // they run from the target's nearest point to its farthest.
    double shortest = 0;
    double longest = 0;
};

Miss measure_miss(const Shot& shot, const Field& field);

// Without the rounding, 300 * sin(30 degrees) would fall just short of 150.
inline Point as_judged(Point end)
{
    return {tidy(end.x), tidy(end.y)};
}

} // namespace hitlab::target
