#pragma once

// The geometry of one shape, for painting it, measuring to it and comparing it.

#include "core/pictures/colour_names.h"
#include "kit/testing/record.h"

#include <array>
#include <span>

namespace hitlab {

// The kit's distance_between() also rounds, which is too slow for 200,000 shapes.
inline double length_between(Point one, Point other)
{
    return std::sqrt((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y));
}

inline Box union_of(Box one, Box other)
{
    return {std::min(one.left, other.left), std::min(one.bottom, other.bottom),
            std::max(one.right, other.right), std::max(one.top, other.top)};
}

inline Box intersection_of(Box one, Box other)
{
    return {std::max(one.left, other.left), std::max(one.bottom, other.bottom),
            std::min(one.right, other.right), std::min(one.top, other.top)};
}

inline Box widened(Box box, double margin)
{
    return {box.left - margin, box.bottom - margin, box.right + margin, box.top + margin};
}

inline Box shifted(Box box, Point shift)
{
    return {box.left + shift.x, box.bottom + shift.y, box.right + shift.x, box.top + shift.y};
}

// In pixels, a box's `bottom` is the side that is highest on the screen.
inline Box all_pixels_of(const Opened& window)
{
    return {0, 0, window.size.x, window.size.y};
}

std::optional<Rgb> ink_of(const Shape& shape);
bool has_only_a_point(const Shape& shape);   // a text or an image
Box box_round_its_point(const Shape& shape); // for one of those, in pixels

Box bounds_of_points(std::span<const Point> points);
Box bounds_of(const Shape& shape); // of its points, or of a circle's rim
Box bounds_in_pixels(const Shape& shape, const Opened& window);

// Of a line, a polygon, a rectangle or an oval with these points. A closed one ends where it
// starts.
std::vector<Point> outline_through(Form form, std::vector<Point> points, int sides_of_an_oval);
// Of any shape. For a text or an image, it is the box round it.
std::vector<Point> outline_in_pixels(const Shape& shape, const Opened& window);

Point nearest_on(std::span<const Point> outline, Point place);
bool encloses(std::span<const Point> outline, Point place); // by the even-odd rule, as it is filled

// With Tk's measures. `back` leads one pixel from the tip along the line.
std::array<Point, 4> arrowhead_at(Point tip, Point back, double line_width);

} // namespace hitlab
