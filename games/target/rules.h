#pragma once

// Hit the target. The origin is at the centre, y points up, and angles are in degrees,
// anticlockwise from east.

#include "kit/trace.h"
#include "target/miss.h"

namespace hitlab::target {

constexpr double window_size = 600;

enum class AngleHint { none, greater, smaller, out_of_reach };
enum class ForceHint { none, more, less };

struct Hints {
    AngleHint angle = AngleHint::none;
    ForceHint force = ForceHint::none;
};

Point end_point(double angle, double length, Trace& trace);
bool is_hit(Point end, Box target, Trace& trace);
Hints hints_for(const Miss& miss, Trace& trace);

} // namespace hitlab::target
