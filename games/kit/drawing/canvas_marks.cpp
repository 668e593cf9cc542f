// What keeps its size however far the view is enlarged: marks, text and labels.

#include "kit/drawing/canvas_pixels.h"
#include "kit/figures.h"

namespace hitlab {
namespace {

using namespace on_screen;

constexpr double label_size = 15;
constexpr double mark_size = 3.5;

} // namespace

void Canvas::dot(Point at, Ink ink, double opacity)
{
    if (contains(bounds_of(surface_, pixels(mark_size)), pixel_of(at))) {
        surface_.brush->fill_ellipse(pixel_of(at), {pixels(mark_size), pixels(mark_size)},
                                     colour(ink, opacity));
    }
    keep_clear(around(at, mark_size));
}

void Canvas::ring(Point at, double radius, Pen pen)
{
    outline(pixel_of(at), {pixels(radius), pixels(radius)}, pen);
}

void Canvas::cross(Point at, Ink ink, double opacity)
{
    const Box arms = around(at, mark_size);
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
        const double radius = pixels(7) - 0.5;
        surface_.brush->ellipse(centre, {radius, radius}, colour(ink), pixels(1.5));
    }
    for (const double angle : {0, 90, 180, 270}) {
        const auto corner = [&](double outwards, double sideways) {
            const Point along = point_at(angle, pixels(inner + outwards));
            const Point across = point_at(angle + 90, pixels(sideways));
            return Point{centre.x + along.x + across.x, centre.y + along.y + across.y};
        };
        surface_.brush->fill_triangle({corner(0, -3.5), corner(4.5, 0), corner(0, 3.5)},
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
        return Point{shown->to.x + offset.x, shown->to.y + offset.y};
    };
    surface_.brush->fill_triangle({shown->to, wing(-25), wing(25)}, colour(ink));
    layout_.keep_clear(box_around(shown->to, pixels(14)));
    const auto names_a_marker = [](const Label& each) {
        return each.words.find("off the canvas") != std::string::npos;
    };
    if (std::ranges::any_of(labels_, names_a_marker)) {
        return; // one label explains all the arrows
    }
    const Figures figures(Figures::beside_the_edges(beyond, area()));
    const bool is_far =
        distance_between(centre_of(area()), beyond) > 1e4 * (area().right - area().left);
    labels_.push_back({shown->to,
                       is_far ? "far off the canvas" : "off the canvas, at " + figures.of(beyond),
                       ink});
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
    surface_.brush->fill_box(
        {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y},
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

Point Canvas::size_of(std::string_view words, double size) const
{
    return surface_.brush->size_of(words, std::round(pixels(size)));
}

void Canvas::write(Point centre_pixel, std::string_view words, Ink ink, double size)
{
    const Point extent = size_of(words, size);
    if (words.empty() || !contains(bounds_of(surface_, extent.x + extent.y), centre_pixel)) {
        return;
    }
    const Point corner{std::round(centre_pixel.x - extent.x / 2),
                       std::round(centre_pixel.y - extent.y / 2)};
    surface_.brush->write(corner, words, colour(ink), std::round(pixels(size)));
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
        // A thin line is sharpest through the middles of pixels.
        surface_.brush->line({nearest.x + 0.5, nearest.y + 0.5}, {tip.x + 0.5, tip.y + 0.5},
                             colour(label.ink, 0.35), pixels(1));
    }
    surface_.brush->fill_box(*box, colour(Ink::paper, 0.85), pixels(3));
    write(centre_of(*box), label.words, label.ink, label_size);
}

} // namespace hitlab
