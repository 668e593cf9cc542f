// The way from a game's coordinates to the screen, and the shapes that are drawn in them.

#include "kit/drawing/canvas_pixels.h"

namespace hitlab {
namespace {

using namespace on_screen;

constexpr double dash_length = 5;

// Screen pixels in one of the game's units, across and down.
Point zoom_of(const Surface& surface, Box area)
{
    return {surface.size / (area.right - area.left), surface.size / (area.top - area.bottom)};
}

} // namespace

std::uint32_t with_opacity(std::uint32_t colour, double opacity)
{
    const auto alpha = static_cast<std::uint32_t>(std::clamp(opacity, 0.0, 1.0) * 255);
    return (colour & 0xFFFFFFU) | alpha << 24U;
}

Point to_screen(const Surface& surface, const Coordinates& coordinates, Point point)
{
    const Box area = coordinates.area;
    const Point zoom = zoom_of(surface, area);
    const double down =
        coordinates.y_axis == YAxis::up ? area.top - point.y : point.y - area.bottom;
    const double across =
        coordinates.x_axis == XAxis::right ? point.x - area.left : area.right - point.x;
    return {surface.corner.x + across * zoom.x, surface.corner.y + down * zoom.y};
}

Point to_game(const Surface& surface, const Coordinates& coordinates, Point pixel)
{
    const Box area = coordinates.area;
    const Point zoom = zoom_of(surface, area);
    const double down = (pixel.y - surface.corner.y) / zoom.y;
    const double across = (pixel.x - surface.corner.x) / zoom.x;
    return {coordinates.x_axis == XAxis::right ? area.left + across : area.right - across,
            coordinates.y_axis == YAxis::up ? area.top - down : area.bottom + down};
}

Canvas::Canvas(const Surface& surface, const Coordinates& coordinates)
    : surface_(surface), coordinates_(coordinates),
      layout_(bounds_of(surface, -2 * surface.scale), 7 * surface.scale)
{
    surface_.brush->begin_clip(bounds_of(surface));
}

Canvas::~Canvas()
{
    for (const Label& waiting : labels_) {
        draw_label(waiting);
    }
    surface_.brush->end_clip();
}

double Canvas::points_in(double length) const
{
    return length * surface_.size / surface_.scale / (area().right - area().left);
}

Box Canvas::around(Point at, double half_size) const
{
    const Point zoom = zoom_of(surface_, area());
    const Point half{half_size * surface_.scale / zoom.x, half_size * surface_.scale / zoom.y};
    return {at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
}

void Canvas::line(Point from, Point to, Pen pen)
{
    stroke(pixel_of(from), pixel_of(to), pen);
}

void Canvas::stroke(Point from_pixel, Point to_pixel, Pen pen)
{
    const auto shown = part_inside(bounds_of(surface_, pixels(pen.width)), {from_pixel, to_pixel});
    if (!shown) {
        return;
    }
    const double dashes = distance_between(shown->from, shown->to) / pixels(dash_length);
    const int pieces = pen.stroke == Stroke::dashed ? static_cast<int>(dashes) | 1 : 1;
    for (int piece = 0; piece < pieces; piece += 2) {
        surface_.brush->line(shown->at(static_cast<double>(piece) / pieces),
                             shown->at(static_cast<double>(piece + 1) / pieces),
                             colour(pen.ink, pen.opacity), pixels(pen.width));
    }
}

void Canvas::box(Box box, Pen pen)
{
    line({box.left, box.bottom}, {box.right, box.bottom}, pen);
    line({box.right, box.bottom}, {box.right, box.top}, pen);
    line({box.right, box.top}, {box.left, box.top}, pen);
    line({box.left, box.top}, {box.left, box.bottom}, pen);
}

void Canvas::circle(Point centre, double radius, Pen pen)
{
    outline(pixel_of(centre), pixels_in(radius), pen);
}

void Canvas::outline(Point centre_pixel, Point radii, Pen pen)
{
    const Box bounds = bounds_of(surface_, pixels(pen.width));
    if (!reaches(bounds, centre_pixel, radii) || covers(bounds, centre_pixel, radii)) {
        return;
    }
    if (pen.stroke == Stroke::solid) {
        surface_.brush->ellipse(centre_pixel, radii, colour(pen.ink, pen.opacity),
                                pixels(pen.width));
        return;
    }
    const double half_rim = pi * (radii.x + radii.y) / 2;
    const int pieces =
        2 * static_cast<int>(std::clamp(half_rim / pixels(dash_length), 6.0, 2000.0));
    const auto on_rim = [&](int piece) {
        const Point way = point_at(-full_turn * piece / pieces, 1);
        return Point{centre_pixel.x + way.x * radii.x, centre_pixel.y + way.y * radii.y};
    };
    for (int piece = 0; piece < pieces; piece += 2) {
        stroke(on_rim(piece), on_rim(piece + 1), {pen.ink, pen.width, pen.opacity});
    }
}

void Canvas::fill_box(Box box, Ink ink, double opacity)
{
    const Box shown = pixels_of(box);
    const Box bounds = bounds_of(surface_);
    const Point first = nearest_point_in(bounds, {shown.left, shown.bottom});
    const Point last = nearest_point_in(bounds, {shown.right, shown.top});
    surface_.brush->fill_box({first.x, first.y, last.x, last.y}, colour(ink, opacity), 0);
}

void Canvas::fill_circle(Point centre, double radius, Ink ink, double opacity)
{
    const Point middle = pixel_of(centre);
    const Point radii = pixels_in(radius);
    if (!reaches(bounds_of(surface_), middle, radii)) {
        return;
    }
    if (covers(bounds_of(surface_), middle, radii)) {
        fill_box(area(), ink, opacity);
    } else {
        surface_.brush->fill_ellipse(middle, radii, colour(ink, opacity));
    }
}

void Canvas::fill_sector(Range angles, Range radii, Ink ink, double opacity)
{
    const int degrees_a_piece = pixels_in(radii.to).x < surface_.size ? 5 : 2; // as round as shows
    const int pieces = static_cast<int>(angles.to - angles.from) / degrees_a_piece + 1;
    const auto corner = [&](int piece, double radius) {
        const double angle = std::lerp(angles.from, angles.to, static_cast<double>(piece) / pieces);
        return pixel_of(point_at(angle, radius));
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const std::array quad{corner(piece, radii.from), corner(piece, radii.to),
                              corner(piece + 1, radii.to), corner(piece + 1, radii.from)};
        if (may_reach(bounds_of(surface_), quad)) { // in the magnifier hardly any does
            surface_.brush->fill_tile(quad, colour(ink, opacity));
        }
    }
}

Box Canvas::pixels_of(Box box) const
{
    const Point first = pixel_of({box.left, box.bottom});
    const Point last = pixel_of({box.right, box.top});
    return {std::min(first.x, last.x), std::min(first.y, last.y), std::max(first.x, last.x),
            std::max(first.y, last.y)};
}

Point Canvas::pixels_in(double length) const
{
    const Point zoom = zoom_of(surface_, area());
    return {length * zoom.x, length * zoom.y};
}

float Canvas::pixels(double size_in_points) const
{
    return static_cast<float>(size_in_points * surface_.scale);
}

std::uint32_t Canvas::colour(Ink ink, double opacity) const
{
    return with_opacity(surface_.inks[static_cast<std::size_t>(ink)], opacity);
}

} // namespace hitlab
