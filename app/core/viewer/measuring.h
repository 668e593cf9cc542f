#pragma once

// Which of a picture's shapes is at a place, and how far a place is from them.

#include "core/viewer/drawing.h"
#include "core/viewer/outlines.h"

namespace hitlab {

// The topmost shape whose ink lies within `reach` pixels of that pixel.
const DrawnShape* shape_under(const StillPicture& picture, Point pixel, double reach);

// In the program's own coordinates: to an outline, or to the point of a text or an image.
struct Distance {
    DrawnShape to;
    Point nearest;
    double length = 0;
    bool is_inside = false;
    std::optional<double> from_the_centre; // of a circle
};

std::optional<Distance> distance_to_the_nearest(const StillPicture& picture, Point place);

// For each side of the window, the pixel of ink that lies farthest beyond it. A shape that only
// reaches a little over the edge does not count.
std::vector<Point> ink_outside(const StillPicture& picture);

} // namespace hitlab
