#include "core/viewer/painter.h"

#include "core/pictures/fonts.h"
#include "core/pictures/stroke.h"
#include "core/pictures/surfaces.h"
#include "core/viewer/outlines.h"

#include <functional>
#include <future>
#include <utility>

namespace hitlab {
namespace {

constexpr double largest_side = 8000; // of a saved picture
constexpr double far_out = 16'000;    // pixels; PlutoVG counts in 32 bits
constexpr double thinnest = 0.85;     // pixels, so that a line never fades away in a small view
constexpr std::size_t many_shapes = 400;

float as_float(double value)
{
    return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -far_out, far_out));
}

// Adds a corner wherever a side crosses the line x or y = far_out. Moving all that lies beyond onto
// that line then changes nothing that can be seen.
std::vector<Point> split_at_far_out(std::span<const Point> points)
{
    std::vector<Point> inside{points.front()};
    for (const Point to : points.subspan(1)) {
        const Point from = inside.back();
        std::vector<double> shares;
        for (const double edge : {-far_out, far_out}) {
            for (const auto& [start, end] : {std::pair(from.x, to.x), std::pair(from.y, to.y)}) {
                if ((start < edge) != (end < edge)) {
                    shares.push_back((edge - start) / (end - start));
                }
            }
        }
        std::ranges::sort(shares);
        for (const double share : shares) {
            inside.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
        }
        inside.push_back(to);
    }
    return inside;
}

class ShapePainter {
public:
    ShapePainter(Pixels& pixels, const Opened& window, const Viewport& viewport)
        : pixels_(pixels), surface_(surface_of(pixels)),
          owned_(plutovg_canvas_create(surface_.get()), plutovg_canvas_destroy),
          canvas_(owned_.get()), window_(window), viewport_(viewport)
    {
        plutovg_canvas_set_fill_rule(canvas_, PLUTOVG_FILL_RULE_EVEN_ODD);
    }

    void cover(Rgb colour, float opacity)
    {
        set_colour(colour, opacity);
        plutovg_canvas_paint(canvas_);
    }

    void cover(Pixels sheet)
    {
        const OwnedSurface surface = surface_of(sheet);
        plutovg_canvas_set_texture(canvas_, surface.get(), PLUTOVG_TEXTURE_TYPE_PLAIN, 1, nullptr);
        plutovg_canvas_paint(canvas_);
        set_colour(0); // so that the canvas lets go of the sheet
    }

    void paint(const Shape& shape)
    {
        if (shape.form == Form::text) {
            paint_text(shape);
        } else if (shape.form == Form::image) {
            paint_image(shape);
        } else if (shape.form == Form::circle && shape.size == 0) {
            paint_pixel(shape);
        } else {
            paint_outline(shape);
        }
    }

private:
    Point painted(Point pixel) const
    {
        return {(pixel.x - viewport_.corner.x) * viewport_.scale,
                (pixel.y - viewport_.corner.y) * viewport_.scale};
    }

    Point painted_place(const Shape& shape) const
    {
        return painted(pixel_at(window_, shape.points.front()));
    }

    void set_colour(Rgb colour, float opacity = 1)
    {
        const auto part = [colour](unsigned shift) {
            return static_cast<float>(colour >> shift & 0xFFU) / 255;
        };
        plutovg_canvas_set_rgba(canvas_, part(16), part(8), part(0), opacity);
    }

    bool use_if_any(std::optional<Rgb> colour)
    {
        if (colour) {
            set_colour(*colour);
        }
        return colour.has_value();
    }

    void add_box(Point at, Box box)
    {
        const double scale = viewport_.scale;
        plutovg_canvas_rect(canvas_, as_float(std::round(at.x + box.left * scale)),
                            as_float(std::round(at.y + box.bottom * scale)),
                            as_float(std::max(1.0, std::round((box.right - box.left) * scale))),
                            as_float(std::max(1.0, std::round((box.top - box.bottom) * scale))));
    }

    void add_path(std::span<const Point> points)
    {
        const std::vector<Point> inside = split_at_far_out(points);
        plutovg_canvas_move_to(canvas_, as_float(inside[0].x), as_float(inside[0].y));
        for (const Point point : std::span(inside).subspan(1)) {
            plutovg_canvas_line_to(canvas_, as_float(point.x), as_float(point.y));
        }
    }

    // Tk puts every corner on a whole pixel. So does this if all the sides are level or upright,
    // to keep them sharp. A magnified view shows the true places instead.
    std::vector<Point> path_of_outline(const Shape& shape, double width) const
    {
        std::vector<Point> points = outline_in_pixels(shape, window_);
        const auto is_upright = [](Point one, Point other) {
            return std::abs(one.x - other.x) < 1e-6 || std::abs(one.y - other.y) < 1e-6;
        };
        // A turtle drifts a little, and both ends of a line between two pixels must go one way.
        const auto snapped = [](double place) { return std::round(place + 1e-4); };
        const bool snaps =
            viewport_.scale <= 2.5 && shape.form != Form::circle && shape.form != Form::oval &&
            std::ranges::adjacent_find(points, std::not_fn(is_upright)) == points.end();
        const double middle = static_cast<long>(std::round(width)) % 2 == 1 ? 0.5 : 0;
        for (Point& point : points) {
            point = painted(point);
            point = snaps ? Point{snapped(point.x) + middle, snapped(point.y) + middle}
                          : Point{point.x + middle, point.y + middle};
        }
        return points;
    }

    void paint_outline(const Shape& shape)
    {
        const Style& style = shape.style;
        const std::optional<Rgb> ink =
            style.width > 0 || shape.form == Form::line ? ink_of(shape) : std::nullopt;
        const double width =
            ink ? std::clamp(std::max(1.0, style.width) * viewport_.scale, thinnest, far_out / 10)
                : 0;
        std::vector<Point> points = path_of_outline(shape, width);
        if (shape.form != Form::line && use_if_any(rgb_of(shape.fill))) {
            add_path(points);
            plutovg_canvas_fill(canvas_);
        }
        const auto is_near = [](Point point) { return std::hypot(point.x, point.y) < far_out; };
        if (ink && style.is_round && points.size() == 2 && std::ranges::all_of(points, is_near)) {
            paint_stroke(pixels_, points[0], points[1], width, *ink);
            return;
        }
        if (!use_if_any(ink)) {
            return;
        }
        if (style.arrows == Arrows::first || style.arrows == Arrows::both) {
            points.front() = paint_arrowhead(points.front(), points.back(), style.width);
        }
        if (style.arrows == Arrows::last || style.arrows == Arrows::both) {
            points.back() = paint_arrowhead(points.back(), points.front(), style.width);
        }
        stroke(shape, points, width);
    }

    void stroke(const Shape& shape, std::span<const Point> points, double width)
    {
        const bool has_no_length = std::ranges::all_of(points, [&](Point each) {
            return std::abs(each.x - points[0].x) + std::abs(each.y - points[0].y) < 0.05;
        });
        if (has_no_length && shape.style.is_round) {
            plutovg_canvas_circle(canvas_, as_float(points[0].x), as_float(points[0].y),
                                  as_float(width / 2));
            plutovg_canvas_fill(canvas_);
            return;
        }
        plutovg_canvas_set_line_width(canvas_, as_float(width));
        // A thin line's round end looks square, which is quicker to paint.
        const auto round_end = width < 1.5 ? PLUTOVG_LINE_CAP_SQUARE : PLUTOVG_LINE_CAP_ROUND;
        plutovg_canvas_set_line_cap(canvas_,
                                    shape.style.is_round ? round_end : PLUTOVG_LINE_CAP_BUTT);
        plutovg_canvas_set_line_join(canvas_, shape.form == Form::rectangle
                                                  ? PLUTOVG_LINE_JOIN_MITER
                                                  : PLUTOVG_LINE_JOIN_ROUND);
        add_path(points);
        if (shape.form != Form::line) {
            plutovg_canvas_close_path(canvas_);
        }
        plutovg_canvas_stroke(canvas_);
    }

    // Gives where the line under it must end.
    Point paint_arrowhead(Point tip, Point from, double line_width)
    {
        const double length =
            std::max(1e-9, std::hypot(tip.x - from.x, tip.y - from.y)) / viewport_.scale;
        const Point way{(from.x - tip.x) / length, (from.y - tip.y) / length};
        add_path(arrowhead_at(tip, way, line_width));
        plutovg_canvas_fill(canvas_);
        const double covered = std::min(length, 7.0);
        return {tip.x + way.x * covered, tip.y + way.y * covered};
    }

    void paint_pixel(const Shape& shape)
    {
        if (use_if_any(ink_of(shape))) {
            add_box(painted_place(shape), {0, 0, shape.style.width, shape.style.width});
            plutovg_canvas_fill(canvas_);
        }
    }

    void paint_image(const Shape& shape)
    {
        if (const Pixels* pixels = shape.style.pixels.get()) {
            const Point at = painted_place(shape);
            const Box box = box_round_its_point(shape);
            const float scale = as_float(viewport_.scale);
            const plutovg_matrix_t place{scale,
                                         0,
                                         0,
                                         scale,
                                         as_float(std::round(at.x + box.left * scale)),
                                         as_float(std::round(at.y + box.bottom * scale))};
            auto& texture = const_cast<Pixels&>(*pixels); // PlutoVG only reads a texture
            plutovg_canvas_set_texture(canvas_, surface_of(texture).get(),
                                       PLUTOVG_TEXTURE_TYPE_PLAIN, 1, &place);
            add_box(at, box);
            plutovg_canvas_fill(canvas_);
        }
    }

    void paint_text_box(const Shape& shape, const LaidOutText& text)
    {
        constexpr Rgb border = 0x606060;
        const Point at = painted_place(shape);
        const Box box = text.box;
        set_colour(border);
        add_box(at, box);
        plutovg_canvas_fill(canvas_);
        set_colour(rgb_of(shape.fill).value_or(0xFFFFFF));
        add_box(at, widened(box, -1));
        plutovg_canvas_clip_preserve(canvas_);
        plutovg_canvas_fill(canvas_);
        if (shape.style.box->has_the_caret) {
            const double x = text.lines.back().start.x + text.lines.back().width;
            set_colour(0);
            add_box(at, {x, box.bottom + 3, x + 1.5, box.top - 3});
            plutovg_canvas_fill(canvas_);
        }
    }

    void paint_text_line(const LaidOutText& text, const LaidOutText::Line& line, Point at,
                         const Lettering& lettering)
    {
        const double scale = viewport_.scale;
        const Point start{at.x + line.start.x * scale, std::round(at.y + line.start.y * scale)};
        if (std::max(std::abs(start.x) + line.width * scale, std::abs(start.y)) > far_out) {
            return;
        }
        if (lettering.is_underlined) {
            add_box(start, {0, text.size * 0.1, line.width, text.size * 0.17});
            plutovg_canvas_fill(canvas_);
        }
        constexpr float slant = -0.2F;
        const plutovg_matrix_t place{
            1, 0, lettering.is_italic ? slant : 0, 1, as_float(start.x), as_float(start.y)};
        plutovg_canvas_set_matrix(canvas_, &place);
        plutovg_canvas_add_text(canvas_, line.text.data(), static_cast<int>(line.text.size()),
                                PLUTOVG_TEXT_ENCODING_UTF8, 0, 0);
        if (lettering.is_bold && lettering.has_fixed_width) { // that font has no bold
            plutovg_canvas_set_line_width(canvas_, as_float(text.size * scale / 25));
            plutovg_canvas_stroke_preserve(canvas_);
        }
        plutovg_canvas_fill(canvas_);
        plutovg_canvas_reset_matrix(canvas_);
    }

    void paint_text(const Shape& shape)
    {
        const LaidOutText text = lay_out_text(shape);
        plutovg_canvas_save(canvas_);
        if (shape.style.box) {
            paint_text_box(shape, text);
        }
        plutovg_canvas_set_fill_rule(canvas_, PLUTOVG_FILL_RULE_NON_ZERO);
        plutovg_canvas_set_font(canvas_, text.face,
                                as_float(std::min(text.size * viewport_.scale, far_out / 10)));
        if (use_if_any(ink_of(shape))) {
            for (const LaidOutText::Line& line : text.lines) {
                paint_text_line(text, line, painted_place(shape), shape.style.lettering);
            }
        }
        plutovg_canvas_restore(canvas_);
    }

    Pixels& pixels_;
    OwnedSurface surface_;
    OwnedCanvas owned_;
    plutovg_canvas_t* canvas_;
    const Opened& window_;
    Viewport viewport_;
};

void paint_shapes(Pixels& pixels, std::span<const DrawnShape> shapes, const Opened& window,
                  const Viewport& viewport, const CancelFlag& stop)
{
    ShapePainter painter(pixels, window, viewport);
    for (auto each = shapes.begin(); each != shapes.end() && !stop; ++each) {
        painter.paint(each->shape());
    }
}

// The upper half of a large drawing goes on a clear sheet, on another core.
void paint_on_two_cores(Pixels& pixels, std::span<const DrawnShape> shapes, const Opened& window,
                        const Viewport& viewport, const CancelFlag& stop)
{
    const std::size_t half = shapes.size() / 2;
    std::future<Pixels> upper = std::async(std::launch::async, [&, count = pixels.argb.size()] {
        Pixels sheet{viewport.width, viewport.height, std::vector<std::uint32_t>(count)};
        paint_shapes(sheet, shapes.subspan(half), window, viewport, stop);
        return sheet;
    });
    paint_shapes(pixels, shapes.first(half), window, viewport, stop);
    ShapePainter(pixels, window, viewport).cover(upper.get());
}

} // namespace

Pixels paint_picture(const StillPicture& picture, const Viewport& viewport, const CancelFlag& stop)
{
    Pixels pixels{viewport.width, viewport.height};
    pixels.argb.assign(static_cast<std::size_t>(viewport.width) *
                           static_cast<std::size_t>(viewport.height),
                       0xFF000000U | picture.background());
    if (!picture.window || pixels.argb.empty()) {
        return pixels;
    }
    const auto paint = picture.shapes.size() < many_shapes ? paint_shapes : paint_on_two_cores;
    paint(pixels, picture.shapes, *picture.window, viewport, stop);
    if (viewport.lit_line <= 0) {
        return pixels;
    }
    ShapePainter painter(pixels, *picture.window, viewport);
    bool is_veiled = false;
    for (const DrawnShape& standing : picture.shapes) {
        if (!stop && standing.comes_from(viewport.lit_line)) {
            if (!std::exchange(is_veiled, true)) {
                painter.cover(picture.background(), 0.82F);
            }
            painter.paint(standing.shape());
        }
    }
    return pixels;
}

Pixels paint_whole_window(const StillPicture& picture)
{
    const Point size = picture.window.value().size;
    const double scale = std::min(1.0, largest_side / std::max(size.x, size.y));
    return paint_picture(picture, {.scale = scale,
                                   .width = static_cast<int>(std::ceil(size.x * scale)),
                                   .height = static_cast<int>(std::ceil(size.y * scale))});
}

} // namespace hitlab
