#include "kit/canvas.h"

#include "kit/number_text.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace hitlab {
namespace {

constexpr double dash_length = 5;
constexpr double label_size = 15;
constexpr double mark_size = 3.5;

struct Segment {
    Point from;
    Point to;

    Point at(double share) const
    {
        return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
    }
};

ImVec2 vec(Point pixel)
{
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

Box bounds_of(const Surface& surface, double outset = 0)
{
    const double half = surface.size / 2;
    return box_around({surface.corner.x + half, surface.corner.y + half}, half + outset);
}

// A line may be millions of pixels long, which is too long for a float and has too many dashes.
std::optional<Segment> part_inside(Box box, Segment segment)
{
    Range shares{0, 1};
    const auto narrow = [&shares](double start, double change, double low, double high) {
        if (change == 0) {
            return start >= low && start <= high;
        }
        shares.from = std::max(shares.from, ((change > 0 ? low : high) - start) / change);
        shares.to = std::min(shares.to, ((change > 0 ? high : low) - start) / change);
        return shares.from <= shares.to;
    };
    if (narrow(segment.from.x, segment.to.x - segment.from.x, box.left, box.right) &&
        narrow(segment.from.y, segment.to.y - segment.from.y, box.bottom, box.top)) {
        return Segment{segment.at(shares.from), segment.at(shares.to)};
    }
    return std::nullopt;
}

bool reaches(Box box, Point centre, double radius)
{
    return distance_between(centre, nearest_point_in(box, centre)) <= radius;
}

bool covers(Box box, Point centre, double radius)
{
    const double dx = std::max(centre.x - box.left, box.right - centre.x);
    const double dy = std::max(centre.y - box.bottom, box.top - centre.y);
    return std::hypot(dx, dy) < radius;
}

} // namespace

std::uint32_t with_opacity(std::uint32_t colour, double opacity)
{
    const auto alpha = static_cast<std::uint32_t>(std::clamp(opacity, 0.0, 1.0) * 255);
    return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

Point to_screen(const Surface& surface, const Coordinates& coordinates, Point point)
{
    const Box area = coordinates.area;
    const double zoom = surface.size / (area.right - area.left);
    const double down =
        coordinates.y_axis == YAxis::up ? area.top - point.y : point.y - area.bottom;
    return {surface.corner.x + (point.x - area.left) * zoom, surface.corner.y + down * zoom};
}

Point to_game(const Surface& surface, const Coordinates& coordinates, Point pixel)
{
    const Box area = coordinates.area;
    const double zoom = surface.size / (area.right - area.left);
    const double down = (pixel.y - surface.corner.y) / zoom;
    return {area.left + (pixel.x - surface.corner.x) / zoom,
            coordinates.y_axis == YAxis::up ? area.top - down : area.bottom + down};
}

Canvas::Canvas(const Surface& surface, const Coordinates& coordinates)
    : surface_(surface), coordinates_(coordinates),
      layout_(bounds_of(surface, -2 * surface.scale), 7 * surface.scale)
{
    const Box bounds = bounds_of(surface);
    const ImVec2 first = vec({bounds.left, bounds.bottom});
    const ImVec2 last = vec({bounds.right, bounds.top});
    surface_.list->PushClipRect(first, last, true);
}

Canvas::~Canvas()
{
    for (const Label& waiting : labels_) {
        draw_label(waiting);
    }
    surface_.list->PopClipRect();
}

double Canvas::points_in(double length) const
{
    return length * surface_.size / surface_.scale / (area().right - area().left);
}

void Canvas::line(Point from, Point to, Pen pen)
{
    const auto shown =
        part_inside(bounds_of(surface_, pixels(pen.width)), {pixel_of(from), pixel_of(to)});
    if (!shown) {
        return;
    }
    const double dashes = distance_between(shown->from, shown->to) / pixels(dash_length);
    const int pieces = pen.stroke == Stroke::dashed ? static_cast<int>(dashes) | 1 : 1;
    for (int piece = 0; piece < pieces; piece += 2) {
        surface_.list->PathLineTo(vec(shown->at(static_cast<double>(piece) / pieces)));
        surface_.list->PathLineTo(vec(shown->at(static_cast<double>(piece + 1) / pieces)));
        surface_.list->PathStroke(colour(pen.ink, pen.opacity), 0, pixels(pen.width));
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
    const Box bounds = bounds_of(surface_, pixels(pen.width));
    if (!reaches(bounds, pixel_of(centre), pixels_in(radius)) ||
        covers(bounds, pixel_of(centre), pixels_in(radius))) {
        return;
    }
    if (pen.stroke == Stroke::solid) {
        // ImGui draws a circle's outline half a pixel inside the radius that it is given.
        surface_.list->AddCircle(vec(pixel_of(centre)), static_cast<float>(pixels_in(radius) + 0.5),
                                 colour(pen.ink, pen.opacity), 0, pixels(pen.width));
        return;
    }
    const double dashes = std::clamp(pi * points_in(radius) / dash_length, 6.0, 2000.0);
    const int pieces = 2 * static_cast<int>(dashes);
    const auto on_rim = [&](int piece) {
        const Point offset = point_at(full_turn * piece / pieces, radius);
        return Point{centre.x + offset.x, centre.y + offset.y};
    };
    for (int piece = 0; piece < pieces; piece += 2) {
        line(on_rim(piece), on_rim(piece + 1), {pen.ink, pen.width, pen.opacity});
    }
}

void Canvas::fill_box(Box box, Ink ink, double opacity)
{
    const Box shown = pixels_of(box);
    const Box bounds = bounds_of(surface_);
    surface_.list->AddRectFilled(vec(nearest_point_in(bounds, {shown.left, shown.bottom})),
                                 vec(nearest_point_in(bounds, {shown.right, shown.top})),
                                 colour(ink, opacity));
}

void Canvas::fill_circle(Point centre, double radius, Ink ink, double opacity)
{
    if (covers(bounds_of(surface_), pixel_of(centre), pixels_in(radius))) {
        fill_box(area(), ink, opacity);
    } else if (reaches(bounds_of(surface_), pixel_of(centre), pixels_in(radius))) {
        surface_.list->AddCircleFilled(vec(pixel_of(centre)), static_cast<float>(pixels_in(radius)),
                                       colour(ink, opacity));
    }
}

void Canvas::fill_sector(Range angles, Range radii, Ink ink, double opacity)
{
    const ImDrawListFlags flags = surface_.list->Flags;
    surface_.list->Flags &= ~ImDrawListFlags_AntiAliasedFill; // smoothing would show the seams
    const int pieces = static_cast<int>(angles.to - angles.from) / 2 + 1;
    const auto corner = [&](int piece, double radius) {
        const double angle = std::lerp(angles.from, angles.to, static_cast<double>(piece) / pieces);
        return vec(pixel_of(point_at(angle, radius)));
    };
    for (int piece = 0; piece < pieces; ++piece) {
        surface_.list->AddQuadFilled(corner(piece, radii.from), corner(piece, radii.to),
                                     corner(piece + 1, radii.to), corner(piece + 1, radii.from),
                                     colour(ink, opacity));
    }
    surface_.list->Flags = flags;
}

void Canvas::dot(Point at, Ink ink, double opacity)
{
    fill_circle(at, mark_size / points_in(1), ink, opacity);
    keep_clear(box_around(at, mark_size / points_in(1)));
}

void Canvas::cross(Point at, Ink ink, double opacity)
{
    const Box arms = box_around(at, mark_size / points_in(1));
    line({arms.left, arms.bottom}, {arms.right, arms.top}, {ink, 1.75, opacity});
    line({arms.left, arms.top}, {arms.right, arms.bottom}, {ink, 1.75, opacity});
    keep_clear(arms);
}

// Its middle stays open, because a verdict often lies there.
void Canvas::grip(Point at, double half_size, Ink ink)
{
    const Point centre = pixel_of(at);
    const double inner = half_size > 0 ? points_in(half_size) + 3.5 : 8.5;
    if (half_size == 0) {
        surface_.list->AddCircle(vec(centre), pixels(7), colour(ink), 0, pixels(1.5));
    }
    for (const double angle : {0, 90, 180, 270}) {
        const auto corner = [&](double outwards, double sideways) {
            const Point along = point_at(angle, pixels(inner + outwards));
            const Point across = point_at(angle + 90, pixels(sideways));
            return vec({centre.x + along.x + across.x, centre.y + along.y + across.y});
        };
        surface_.list->AddTriangleFilled(corner(0, -3.5), corner(4.5, 0), corner(0, 3.5),
                                         colour(ink));
    }
    layout_.keep_clear(box_around(centre, pixels(inner + 4)));
}

void Canvas::edge_marker(Point beyond, Ink ink)
{
    const Point middle = centre_of(bounds_of(surface_));
    const Point far = pixel_of(beyond);
    const auto shown = part_inside(bounds_of(surface_, -pixels(1)), {middle, far});
    if (contains(area(), beyond) || !shown || surface_.is_inset) {
        return;
    }
    const double back = angle_of({middle.x - far.x, middle.y - far.y});
    const auto wing = [&](double turn) {
        const Point offset = point_at(back + turn, pixels(15));
        return vec({shown->to.x + offset.x, shown->to.y + offset.y});
    };
    surface_.list->AddTriangleFilled(vec(shown->to), wing(-25), wing(25), colour(ink));
    layout_.keep_clear(box_around(shown->to, pixels(14)));
    labels_.push_back({shown->to, "off the canvas, at " + rounded(beyond), ink});
}

void Canvas::text(Point centre, std::string_view words, Ink ink, double size)
{
    write(pixel_of(centre), words, ink, size);
}

void Canvas::caption(double row, std::string_view words, Ink ink, double size)
{
    if (surface_.is_inset) {
        return;
    }
    const Point centre{surface_.corner.x + surface_.size / 2,
                       surface_.corner.y + surface_.size * row / points};
    const Point extent = size_of(words, size);
    const Point half{extent.x / 2 + pixels(5), extent.y / 2};
    surface_.list->AddRectFilled(vec({centre.x - half.x, centre.y - half.y}),
                                 vec({centre.x + half.x, centre.y + half.y}),
                                 colour(Ink::paper, 0.85), pixels(4));
    write(centre, words, ink, size);
}

void Canvas::label(Point at, std::string words, Ink ink)
{
    if (contains(area(), at)) {
        labels_.push_back({pixel_of(at), std::move(words), ink});
    }
}

void Canvas::measure(Point from, Point to, std::string words, Ink ink)
{
    line(from, to, {ink, 1.25});
    if (surface_.is_inset && !(contains(area(), from) && contains(area(), to))) {
        return;
    }
    if (const auto shown = part_inside(bounds_of(surface_), {pixel_of(from), pixel_of(to)})) {
        labels_.push_back({shown->at(0.5), std::move(words), ink});
    }
}

void Canvas::keep_clear(Box box)
{
    layout_.keep_clear(pixels_of(box));
}

Box Canvas::pixels_of(Box box) const
{
    const Point first = pixel_of({box.left, box.bottom});
    const Point last = pixel_of({box.right, box.top});
    return {first.x, std::min(first.y, last.y), last.x, std::max(first.y, last.y)};
}

float Canvas::pixels(double size_in_points) const
{
    return static_cast<float>(size_in_points * surface_.scale);
}

std::uint32_t Canvas::colour(Ink ink, double opacity) const
{
    return with_opacity(surface_.inks[static_cast<std::size_t>(ink)], opacity);
}

Point Canvas::size_of(std::string_view words, double size) const
{
    const ImVec2 measured = surface_.font->CalcTextSizeA(std::round(pixels(size)), FLT_MAX, 0,
                                                         words.data(), words.data() + words.size());
    return {measured.x, measured.y};
}

void Canvas::write(Point centre_pixel, std::string_view words, Ink ink, double size)
{
    const Point extent = size_of(words, size);
    if (words.empty() || !reaches(bounds_of(surface_), centre_pixel, extent.x + extent.y)) {
        return;
    }
    const Point corner{std::round(centre_pixel.x - extent.x / 2),
                       std::round(centre_pixel.y - extent.y / 2)};
    surface_.list->AddText(surface_.font, std::round(pixels(size)), vec(corner), colour(ink),
                           words.data(), words.data() + words.size());
    layout_.keep_clear({corner.x, corner.y, corner.x + extent.x, corner.y + extent.y});
}

void Canvas::draw_label(const Label& label)
{
    const Point extent = size_of(label.words, label_size);
    const auto box = layout_.place(label.pixel, {extent.x + pixels(6), extent.y + pixels(1)});
    if (!box) {
        return;
    }
    const Point nearest = nearest_point_in(*box, label.pixel);
    const double away = distance_between(nearest, label.pixel);
    if (away > pixels(20)) { // a leader, which stops short of whatever it points at
        const Point tip = Segment{label.pixel, nearest}.at(pixels(9) / away);
        surface_.list->AddLine(vec(nearest), vec(tip), colour(label.ink, 0.35), pixels(1));
    }
    surface_.list->AddRectFilled(vec({box->left, box->bottom}), vec({box->right, box->top}),
                                 colour(Ink::paper, 0.85), pixels(3));
    write(centre_of(*box), label.words, label.ink, label_size);
}

} // namespace hitlab
