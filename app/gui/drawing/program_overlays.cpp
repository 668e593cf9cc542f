#include "gui/drawing/program_overlays.h"

#include "core/viewer/run_words.h"
#include "gui/widgets/look.h"
#include "kit/number_text.h"

#include <cmath>
#include <utility>

namespace hitlab::gui {
namespace {

constexpr std::size_t clicks_shown = 6;
constexpr std::size_t most_sides_lit = 400;
constexpr std::size_t most_texts_kept_clear = 100;
constexpr double small_circle = 40; // points; labels keep off one with a smaller radius

Scene scene_of(const OpenProgram& program, Purpose purpose)
{
    Scene scene;
    for (const Overlay& overlay : program.overlays()) {
        if (program.shows(overlay)) {
            scene.overlays.push_back(overlay.id);
        }
    }
    if (const Review* review = program.review()) {
        scene.past = review->theirs;
        scene.right = review->right;
    }
    if (purpose == Purpose::playing && program.session.assignment() != nullptr) {
        scene.aim = program.session.aim;
    }
    return scene;
}

void paint_review(Canvas& canvas, const Review& review, const Scene& scene)
{
    if (review.draw) {
        review.draw(canvas, scene);
    }
    if (review.is_wrong()) {
        mark_the_right_verdict(canvas, review.theirs.back(), review.right.back());
    }
}

void light_up(Canvas& in_pixels, const Shape& shape, const Opened& window)
{
    const std::vector<Point> outline = outline_in_pixels(shape, window);
    const Pen pen = is_a_pen_up_move(shape) ? Pen{Ink::accent, 1.5, 1, Stroke::dashed} : glow_pen;
    const std::size_t stride = 1 + outline.size() / most_sides_lit;
    for (std::size_t from = 0; from + 1 < outline.size(); from += stride) {
        in_pixels.line(outline[from], outline[std::min(from + stride, outline.size() - 1)],
                       {pen.ink, std::min(pen.width, 5.0), pen.opacity, pen.stroke});
    }
}

// The shape under the pointer, or else what the step that the timeline stands at drew.
const Shape* shape_to_light(const OpenProgram& program)
{
    if (program.has_left_the_last_click() && program.pointing->shape) {
        return &program.pointing->shape->shape();
    }
    const SharedEvent& step = program.so_far().step;
    const auto* drew = step ? step->as<Drew>() : nullptr;
    return drew != nullptr && !program.session.live.playback().is_at_the_end() ? &drew->shape
                                                                               : nullptr;
}

void paint_distance(Canvas& canvas, Point place, const Distance& distance, Ink ink)
{
    canvas.measure(place, distance.nearest, length_in_figures(distance), ink);
    if (!distance.from_the_centre) {
        return;
    }
    const Point centre = distance.to.shape().points.front();
    const double radius = std::abs(distance.to.shape().size);
    canvas.line(centre, place, {ink, 1, 0.7, Stroke::dashed});
    canvas.dot(centre, ink, 0.7);
    if (canvas.points_in(radius) < small_circle) {
        canvas.keep_clear(box_around(centre, radius));
    }
    if (!canvas.is_inset()) {
        canvas.label(place,
                     apart_from(tidy(*distance.from_the_centre), radius) + " from the centre", ink);
    }
}

// A click in it is for typing, and a label would cover what is typed.
bool is_to_an_entry_box(const std::optional<Distance>& distance)
{
    return distance && distance->to.shape().style.box;
}

void paint_clicks(Canvas& canvas, const OpenProgram& program)
{
    const std::vector<MeasuredClick> clicks =
        program.session.live.playback().latest_clicks(clicks_shown);
    for (auto click = clicks.rbegin(); click != clicks.rend(); ++click) { // labels go to the newest
        if (is_to_an_entry_box(click->distance)) {
            continue;
        }
        const bool is_newest = click == clicks.rbegin();
        canvas.cross(click->place, Ink::accent, is_newest ? 1 : 0.5);
        if (click->distance && is_newest) {
            paint_distance(canvas, click->place, *click->distance, Ink::accent);
        } else if (click->distance) {
            canvas.measure(click->place, click->distance->nearest,
                           length_in_figures(*click->distance), Ink::faint);
        }
    }
}

void point_to_ink_outside(Canvas& canvas, const OpenProgram& program, const Opened& window)
{
    const std::optional<PaintedPicture>& painted = program.painter.painted();
    bool has_a_label = false; // one explains all the rings
    for (const Point pixel : painted ? painted->ink_outside : std::vector<Point>{}) {
        const Point place = place_at(window, pixel);
        canvas.edge_marker(place, Ink::measure);
        canvas.ring(place, 4, {Ink::measure, 1.5});
        if (contains(canvas.area(), place) && !std::exchange(has_a_label, true)) {
            canvas.label(place, "outside the window, at " + rounded(place), Ink::measure);
        }
    }
}

void keep_labels_off_the_legend(Canvas& canvas, const OpenProgram& program)
{
    const Review* review = program.review();
    if (review == nullptr || !review->layers || !program.shows(differences_overlay)) {
        return;
    }
    for (const Shape& shape : review->layers->legend) {
        const Point first = shape.points.front();
        const Point last = shape.points.back();
        canvas.keep_clear({first.x, first.y, last.x, last.y});
    }
}

void keep_labels_off_its_texts(Canvas& canvas, const StillPicture& picture)
{
    std::size_t count = 0;
    for (const DrawnShape& each : picture.shapes) {
        if (count == most_texts_kept_clear) {
            return;
        }
        if (each.shape().form == Form::text) {
            ++count;
            const Box pixels = bounds_in_pixels(each.shape(), *picture.window);
            canvas.keep_clear(own_coordinates(*picture.window, pixels).area);
        }
    }
}

// A click's own measure says it all, and on a stroke there is nothing to measure.
bool measures_the_pointer(const OpenProgram& program)
{
    const std::optional<Pointing>& pointing = program.pointing;
    return pointing && pointing->distance && !is_to_an_entry_box(pointing->distance) &&
           program.shows(pointer_overlay) &&
           (program.has_left_the_last_click() || !program.shows(clicks_overlay)) &&
           !(pointing->shape && pointing->shape->shape().form == Form::line);
}

void paint_measures(Canvas& canvas, const OpenProgram& program, const Opened& window,
                    Purpose purpose)
{
    if (purpose != Purpose::picture && measures_the_pointer(program)) {
        paint_distance(canvas, program.pointing->place, *program.pointing->distance, Ink::measure);
    }
    if (program.shows(clicks_overlay)) {
        paint_clicks(canvas, program);
    }
    if (purpose != Purpose::inset) {
        point_to_ink_outside(canvas, program, window);
    }
}

// They would hide where a shot fell, so after one they wait for the pointer.
void paint_grips(Canvas& canvas, const OpenProgram& program, Purpose purpose)
{
    if (purpose != Purpose::playing) {
        return;
    }
    for (const Handle& handle : program.handles()) {
        if (program.has_the_pointer || program.review()->moves.empty()) {
            canvas.grip(grip_of(handle, canvas.area()), handle.half_size, Ink::accent);
        }
    }
}

} // namespace

WindowFit::WindowFit(const Opened& window, double square_side)
    : side(square_side), scale(side / std::max(window.size.x, window.size.y)),
      size{std::max(1.0, std::round(window.size.x * scale)),
           std::max(1.0, std::round(window.size.y * scale))},
      offset{std::floor((side - size.x) / 2), std::floor((side - size.y) / 2)}
{
}

Viewport WindowFit::viewport(double detail) const
{
    return {.scale = scale * detail,
            .width = static_cast<int>(std::round(size.x * detail)),
            .height = static_cast<int>(std::round(size.y * detail))};
}

Box WindowFit::square() const
{
    return {-offset.x / scale, -offset.y / scale, (side - offset.x) / scale,
            (side - offset.y) / scale};
}

Coordinates own_coordinates(const Opened& window, Box square)
{
    const Point first = place_at(window, {square.left, square.bottom}); // the top left, on screen
    const Point last = place_at(window, {square.right, square.top});
    return {{std::min(first.x, last.x), std::min(first.y, last.y), std::max(first.x, last.x),
             std::max(first.y, last.y)},
            first.y > last.y ? YAxis::up : YAxis::down,
            first.x < last.x ? XAxis::right : XAxis::left};
}

void paint_overlays(Surface surface, Box square, const OpenProgram& program, Purpose purpose)
{
    const std::shared_ptr<const StillPicture> picture = program.so_far().drawing.still();
    if (!picture->window) {
        return;
    }
    const Opened& window = *picture->window;
    const Review* review = program.review();
    const bool reviews_in_pixels = review != nullptr && review->units == Units::pixels;
    const Coordinates own = own_coordinates(window, square);
    surface.inks = inks_on(picture->background());
    Scene scene = scene_of(program, purpose);
    if (program.pointing && purpose != Purpose::picture) {
        scene.pointer = reviews_in_pixels ? program.pointing->pixel : program.pointing->place;
    }
    {
        Canvas in_pixels(surface, {square, YAxis::down});
        keep_labels_off_the_magnification(in_pixels, surface, {square, YAxis::down});
        if (const Shape* shape = shape_to_light(program);
            shape != nullptr && purpose == Purpose::playing) {
            light_up(in_pixels, *shape, window);
        }
        if (reviews_in_pixels) {
            paint_review(in_pixels, *review, scene);
        }
    }

    Canvas canvas(surface, own);
    const bool has_grid = scene.shows(grid_overlay) && purpose != Purpose::inset;
    if (has_grid) {
        paint_coordinate_grid(canvas);
    }
    if (review != nullptr && !reviews_in_pixels) {
        paint_review(canvas, *review, scene);
    }
    keep_labels_off_the_magnification(canvas, surface, own);
    keep_labels_off_the_legend(canvas, program);
    const bool has_clicks =
        program.shows(clicks_overlay) && !program.session.live.playback().latest_clicks(1).empty();
    if (purpose != Purpose::inset && (has_clicks || has_grid || measures_the_pointer(program))) {
        keep_labels_off_its_texts(canvas, *picture);
    }
    paint_measures(canvas, program, window, purpose);
    paint_grips(canvas, program, purpose);
    if (has_grid) {
        label_coordinate_grid(canvas, own);
    }
}

void paint_usual_overlays(Surface surface, const StillPicture& picture, const Review& review)
{
    const Opened& window = picture.window.value();
    const Box square = WindowFit(window, surface.size).square();
    Scene scene;
    scene.past = review.theirs;
    scene.right = review.right;
    for (const Overlay& overlay : review.overlays) {
        scene.overlays.insert(scene.overlays.end(), overlay.starts == Starts::on ? 1 : 0,
                              overlay.id);
    }
    surface.inks = inks_on(picture.background());
    Canvas canvas(surface, review.units == Units::pixels ? Coordinates{square, YAxis::down}
                                                         : own_coordinates(window, square));
    paint_review(canvas, review, scene);
}

void paint_as_its_tester_shows_it(const Surface& surface, const OpenProgram& program,
                                  Purpose purpose)
{
    const Review& review = *program.review();
    Canvas canvas(surface, review.round->coordinates());
    paint_review(canvas, review, scene_of(program, purpose));
    paint_grips(canvas, program, purpose);
}

} // namespace hitlab::gui
