#pragma once

// Move a circle until its centre reaches an edge. The origin is at the centre and y points up.

#include "kit/geometry.h"
#include "kit/trace.h"

namespace hitlab::klunk {

enum class Direction { up, down, left, right };

// Counting whole moves, not adding up steps, keeps rounding errors from piling up.
struct Moves {
    int right = 0;
    int up = 0;
};

struct Circle {
    double x = 0;
    double y = 0;
    double radius = 0;
};

Moves after_move(Moves moves, Direction direction, Trace& trace);
double position_after(int moves, double step);
bool has_reached_edge(Circle circle, Box edge, Trace& trace);

} // namespace hitlab::klunk
