#include "core/viewer/outlines.h"

#include "core/pictures/fonts.h"
#include "core/pictures/window_places.h"

namespace hitlab {
namespace {

std::vector<Point> corners_of(Point first, Point last)
{
    return {first, {last.x, first.y}, last, {first.x, last.y}, first};
}

std::vector<Point> rim_of(Point centre, Point radii, int sides)
{
    std::vector<Point> rim;
    for (int side = 0; side <= sides; ++side) {
        const Point way = point_at(full_turn * (side % sides) / sides, 1);
        rim.push_back({centre.x + way.x * radii.x, centre.y + way.y * radii.y});
    }
    return rim;
}

int sides_to_look_round(double radius)
{
    const double sides = 12 * std::sqrt(std::abs(radius)); // no number if both ends overflowed
    return sides > 24 ? static_cast<int>(std::min(sides, 720.0)) : 24;
}

} // namespace

std::vector<Point> outline_through(Form form, std::vector<Point> points, int sides_of_an_oval)
{
    const Point first = points.front();
    const Point last = points.back();
    if (form == Form::rectangle) {
        return corners_of(first, last);
    }
    if (form == Form::oval) {
        return rim_of({(first.x + last.x) / 2, (first.y + last.y) / 2},
                      {(last.x - first.x) / 2, (last.y - first.y) / 2}, sides_of_an_oval);
    }
    if (form == Form::polygon || points.size() == 1) {
        points.push_back(first);
    }
    return points;
}

bool encloses(std::span<const Point> outline, Point place)
{
    bool is_inside = false;
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const Point from = outline[index - 1];
        const Point to = outline[index];
        if ((from.y > place.y) != (to.y > place.y) &&
            place.x < from.x + (place.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
            is_inside = !is_inside;
        }
    }
    return is_inside;
}

bool has_only_a_point(const Shape& shape)
{
    return shape.form == Form::text || shape.form == Form::image;
}

Box bounds_of_points(std::span<const Point> points)
{
    Box box = box_around(points.front(), 0);
    for (const Point point : points) {
        box = union_of(box, {point.x, point.y, point.x, point.y});
    }
    return box;
}

Box bounds_of(const Shape& shape)
{
    const Box box = bounds_of_points(shape.points);
    return shape.form == Form::circle ? widened(box, std::abs(shape.size)) : box;
}

Box bounds_in_pixels(const Shape& shape, const Opened& window)
{
    if (has_only_a_point(shape)) {
        return shifted(box_round_its_point(shape), pixel_at(window, shape.points.front()));
    }
    const Box own = bounds_of(shape);
    const Point one = pixel_at(window, {own.left, own.bottom});
    const Point other = pixel_at(window, {own.right, own.top});
    if (shape.form == Form::circle && shape.style.is_round) {
        return box_around(pixel_at(window, shape.points.front()), std::abs(one.x - other.x) / 2);
    }
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.x, other.x),
            std::max(one.y, other.y)};
}

Point nearest_on(std::span<const Point> outline, Point place)
{
    Point nearest = outline.front();
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const Point from = outline[index - 1];
        const Point way{outline[index].x - from.x, outline[index].y - from.y};
        const double squared = way.x * way.x + way.y * way.y;
        const double along = (place.x - from.x) * way.x + (place.y - from.y) * way.y;
        const double share = squared > 0 ? std::clamp(along / squared, 0.0, 1.0) : 0;
        const Point point{from.x + share * way.x, from.y + share * way.y};
        nearest = length_between(point, place) < length_between(nearest, place) ? point : nearest;
    }
    return nearest;
}

std::optional<Rgb> ink_of(const Shape& shape)
{
    return shape.colour.empty() ? Rgb{0} : rgb_of(shape.colour);
}

Box box_round_its_point(const Shape& shape)
{
    if (shape.form == Form::text) {
        return lay_out_text(shape).box;
    }
    const Pixels* pixels = shape.style.pixels.get();
    const Point size =
        pixels != nullptr ? Point{1.0 * pixels->width, 1.0 * pixels->height} : Point{};
    const Point corner{-std::floor(size.x / 2), -std::floor(size.y / 2)};
    return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

std::vector<Point> outline_in_pixels(const Shape& shape, const Opened& window)
{
    if (has_only_a_point(shape) || shape.form == Form::circle || shape.form == Form::oval) {
        const Box box = bounds_in_pixels(shape, window);
        return outline_through(
            has_only_a_point(shape) ? Form::rectangle : Form::oval,
            {{box.left, box.bottom}, {box.right, box.top}},
            sides_to_look_round(std::max(box.right - box.left, box.top - box.bottom) / 2));
    }
    std::vector<Point> points = shape.points;
    for (Point& point : points) {
        point = pixel_at(window, point);
    }
    return outline_through(shape.form, std::move(points), 0);
}

std::array<Point, 4> arrowhead_at(Point tip, Point back, double line_width)
{
    const auto at = [&](double behind, double aside) {
        return Point{tip.x + back.x * behind - back.y * aside,
                     tip.y + back.y * behind + back.x * aside};
    };
    const double half = 3 + line_width / 2;
    return {tip, at(10, half), at(8, 0), at(10, -half)};
}

} // namespace hitlab
