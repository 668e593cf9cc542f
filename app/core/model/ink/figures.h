#pragma once

// A sketch's shapes as plain geometry, in the pixels of the model's window.

#include "core/model/ink/placing.h"
#include "core/viewer/outlines.h"

namespace hitlab {

constexpr double most_slack = 3.5; // pixels

// A turtle's circle has straight sides, and one of 360 short lines is turned by half a degree. So
// two right ways to draw a curve lie further apart than two ways to draw a line. That is its slack.
struct Figure {
    std::size_t shape = 0; // its index in the sketch
    std::vector<Point> outline;
    std::optional<Rgb> fill;
    std::optional<Rgb> pen;
    double width = 1;
    double slack = 0;
};

std::vector<Figure> figures_of(const Sketch& sketch, const Placing& placing); // but for its texts

} // namespace hitlab
