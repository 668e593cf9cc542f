#pragma once

// Move a circle until its centre reaches an edge. It starts in the middle, and y points up.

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

    // How far its rim reaches.
    double left() const { return tidy(x - radius); }
    double right() const { return tidy(x + radius); }
    double bottom() const { return tidy(y - radius); }
    double top() const { return tidy(y + radius); }
};

// One move along x or along y.
struct Travel {
    double start = 0;
    int moves = 0; // from the start, with this one
    double step = 0;
    double before = 0; // the position before this move
    double change = 0; // the step, or minus the step
};

Moves after_move(Moves moves, Direction direction, Trace& trace);
double new_position(Travel travel, Trace& trace);
bool may_move(Circle circle, Box edge, Trace& trace);

} // namespace hitlab::klunk
