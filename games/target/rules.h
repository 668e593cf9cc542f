#pragma once

// Hit the target. The origin is at the centre, y points up, and angles are in degrees,
// anticlockwise from east.

#include "kit/trace.h"
#include "target/field.h"

namespace hitlab::target {

constexpr double window_size = 600;

struct Shot {
    double angle = 0;
    double length = 0; // the force times the force factor
    Point end;
};

enum class AngleHint { none, greater, smaller, out_of_reach };
enum class ForceHint { none, more, less };

struct Hints {
    AngleHint angle = AngleHint::none;
    ForceHint force = ForceHint::none;
};

Point end_point(double angle, double length, Trace& trace);
bool is_hit(Point end, Box target, Trace& trace);
Hints hints_for(Shot shot, const Field& field, Trace& trace);

} // namespace hitlab::target
