#pragma once

#include "kit/round.h"

namespace hitlab::klunk {

// One moment of a game, whether our rules played it or a student's program did.
struct Snapshot {
    Box world;       // left < right and bottom < top; it is the canvas's area
    double step = 0; // 0 if it is not known
    double radius = 0;
    Point centre;
    std::vector<Point> trail; // where the centre has been, oldest first, with where it is
    bool klunked = false;
};

// Only the overlays, for a program's own picture.
void draw_overlays(Canvas& canvas, const Scene& scene, const Snapshot& snapshot);

} // namespace hitlab::klunk
