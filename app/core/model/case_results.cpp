#include "core/model/case_results.h"

#include "core/model/ink/ink_map.h"
#include "core/model/prompts.h"
#include "core/programs/lines/closing.h"
#include "core/viewer/drawing.h"

namespace hitlab {
namespace {

Shape as_a_box(const Shape& image, const Opened& window)
{
    std::array<std::uint64_t, 3> sums{};
    const std::vector<std::uint32_t>& argb = image.style.pixels->argb;
    for (const std::uint32_t pixel : argb) {
        sums = {sums[0] + (pixel >> 16U & 0xFFU), sums[1] + (pixel >> 8U & 0xFFU),
                sums[2] + (pixel & 0xFFU)};
    }
    const std::uint64_t count = std::max<std::size_t>(1, argb.size());
    const std::vector<Point> corners = outline_in_pixels(image, window);
    return {.form = Form::rectangle,
            .points = {place_at(window, corners[0]), place_at(window, corners[2])},
            .colour = "none",
            .fill = as_hex(static_cast<Rgb>(sums[0] / count << 16U | sums[1] / count << 8U |
                                            sums[2] / count))};
}

Shape arrowhead_of(const Shape& line, Point own_tip, Point own_from, const Opened& window)
{
    const Point tip = pixel_at(window, own_tip);
    const Point from = pixel_at(window, own_from);
    const Point way = point_at(angle_of({from.x - tip.x, from.y - tip.y}), 1);
    std::vector<Point> corners;
    for (const Point pixel : arrowhead_at(tip, way, line.style.width)) {
        corners.push_back(place_at(window, pixel));
    }
    corners.front() = own_tip; // exactly
    return {.form = Form::polygon,
            .points = corners,
            .colour = "none",
            .fill = as_hex(ink_of(line).value_or(0))};
}

// A thin pen that is put down and does not move leaves next to nothing.
bool is_worth_comparing(const Shape& shape)
{
    const bool stands_still =
        shape.form == Form::line && shape.style.width <= 2 &&
        std::ranges::all_of(shape.points, [&](Point each) { return each == shape.points.front(); });
    const bool is_an_empty_image = shape.form == Form::image && !shape.style.pixels;
    return is_ink(shape) && !shape.style.box && !stands_still && !is_an_empty_image &&
           (shape.form != Form::text || !is_about_closing(shape.text));
}

void add_shape(const DrawnShape& standing, Sketch& sketch)
{
    const Shape& shape = standing.shape();
    Opened& window = sketch.window.value();
    const auto add = [&](Shape each) {
        sketch.shapes.push_back({std::move(each), standing.first->line, standing.order});
    };
    if (const std::optional<Rgb> colour = colour_over_the_whole(window, shape)) {
        window.background = shape.form == Form::line ? as_hex(*colour) : shape.fill;
        sketch.shapes.clear();
        if (shape.form != Form::line && shape.style.width > 2 * window_rim) { // a frame
            Shape frame = shape;
            frame.fill.clear();
            add(frame);
        }
        return;
    }
    add(shape.form == Form::image ? as_a_box(shape, window) : shape);
    const Arrows arrows = shape.style.arrows;
    if (arrows == Arrows::first || arrows == Arrows::both) {
        add(arrowhead_of(shape, shape.points.front(), shape.points.back(), window));
    }
    if (arrows == Arrows::last || arrows == Arrows::both) {
        add(arrowhead_of(shape, shape.points.back(), shape.points.front(), window));
    }
}

} // namespace

Sketch sketch_of(const Record& record)
{
    const std::shared_ptr<const StillPicture> picture = picture_left_by(record);
    Sketch sketch{picture->window};
    for (const DrawnShape& standing : picture->shapes) {
        if (sketch.window && is_worth_comparing(standing.shape())) {
            add_shape(standing, sketch);
        }
    }
    return sketch;
}

CaseResults results_of(const Record& record)
{
    return {sketch_of(record), lines_printed_in(record)};
}

} // namespace hitlab
