#pragma once

// Where a program's shapes are, and how far a place is from them.

#include "core/viewer/drawing.h"

namespace hitlab {

std::optional<Rgb> ink_of(const Shape& shape);

// For a text or an image, in pixels.
Box box_round_its_point(const Shape& shape);

// A closed shape's ends where it starts. A text's and an image's is the box round it.
std::vector<Point> outline_in_pixels(const Shape& shape, const Opened& window);

// The topmost shape whose ink lies within `reach` pixels of that pixel.
const StandingShape* shape_under(const StillPicture& picture, Point pixel, double reach);

// In the program's own coordinates: to an outline, or to the point of a text or an image.
struct Distance {
    StandingShape to;
    Point nearest;
    double length = 0;
    bool is_inside = false;
    std::optional<double> from_the_centre; // of a circle
};

Point nearest_on(std::span<const Point> outline, Point place);
std::optional<Distance> distance_to_the_nearest(const StillPicture& picture, Point place);

// In pixels: the farthest ink beyond each side of the window that has any, where a whole shape or
// more than a little of one is cut off.
std::vector<Point> ink_outside(const StillPicture& picture);

std::string name_of_shape(const Shape& shape);  // "circle", "turtle"
std::string shape_in_words(const Shape& shape); // "a circle at (0, 0), radius 40"

} // namespace hitlab
