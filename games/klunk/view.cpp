#include "klunk/view.h"

#include "kit/canvas.h"
#include "kit/number_text.h"
#include "klunk/round.h"

#include <algorithm>
#include <cmath>

namespace hitlab::klunk {
namespace {

constexpr std::size_t trail_length = 200;
constexpr double closest_marks = 14; // points; any closer and the marks are only a grey wash
constexpr double most_moves_counted = 1e6;

Circle circle_in(const Snapshot& snapshot)
{
    return {snapshot.centre.x, snapshot.centre.y, snapshot.radius};
}

void draw_centres(Canvas& canvas, Box world, double step)
{
    const Box closest = canvas.around({0, 0}, closest_marks);
    if (step < std::max(closest.right, closest.top)) {
        canvas.caption(470, "The reachable centres are too close together to draw", Ink::faint, 15);
        return;
    }
    const Point start = centre_of(world);
    const Moves most{moves_left(tidy(world.right - start.x), step),
                     moves_left(tidy(world.top - start.y), step)};
    const auto moves_to = [step](double offset, int limit) {
        return static_cast<int>(std::clamp<double>(std::round(offset / step), -limit, limit));
    };
    const Box view = canvas.area(); // only what is in view, for the magnifier's sake
    const Moves first{moves_to(view.left - start.x, most.right),
                      moves_to(view.bottom - start.y, most.up)};
    const Moves last{moves_to(view.right - start.x, most.right),
                     moves_to(view.top - start.y, most.up)};
    for (int right = first.right; right <= last.right; ++right) {
        for (int up = first.up; up <= last.up; ++up) {
            if (std::abs(right) < most.right ||
                std::abs(up) < most.up) { // it cannot reach a corner
                const Point at{start.x + right * step, start.y + up * step};
                canvas.fill_box(canvas.around(at, 1.25), Ink::faint);
            }
        }
    }
}

void draw_trail(Canvas& canvas, std::span<const Point> trail)
{
    const std::span<const Point> shown = trail.last(std::min(trail.size(), trail_length + 1));
    for (std::size_t index = 1; index < shown.size(); ++index) {
        canvas.line(shown[index - 1], shown[index], {Ink::accent, 2.5, 0.35});
    }
}

void draw_distances(Canvas& canvas, const Snapshot& snapshot)
{
    const Point centre = snapshot.centre;
    const Box edge = snapshot.world;
    const auto measure = [&](Point on_edge, double distance) {
        if (distance > 0 && !snapshot.klunked) {
            std::string words = apart_from(distance, 0);
            if (distance < most_moves_counted * snapshot.step) {
                words += " (" + counted(moves_left(distance, snapshot.step), "move") + ")";
            }
            canvas.measure(centre, on_edge, words, Ink::measure);
        } else if (distance < 0) {
            canvas.measure(centre, on_edge, apart_from(-distance, 0) + " past", Ink::bad);
        }
    };
    measure({edge.right, centre.y}, tidy(edge.right - centre.x));
    measure({edge.left, centre.y}, tidy(centre.x - edge.left));
    measure({centre.x, edge.top}, tidy(edge.top - centre.y));
    measure({centre.x, edge.bottom}, tidy(centre.y - edge.bottom));
}

// Greys whatever part of `frame` lies outside the window.
void veil_outside(Canvas& canvas, Box frame, Box window, double opacity)
{
    const Point low = nearest_point_in(frame, {window.left, window.bottom});
    const Point high = nearest_point_in(frame, {window.right, window.top});
    for (const Box outside :
         {Box{frame.left, frame.bottom, low.x, frame.top},
          Box{high.x, frame.bottom, frame.right, frame.top},
          Box{low.x, frame.bottom, high.x, low.y}, Box{low.x, high.y, high.x, frame.top}}) {
        canvas.fill_box(outside, Ink::paper, opacity);
        canvas.fill_box(outside, Ink::faint, 0.2);
    }
}

// The canvas clips the real circle, so a small model of it stands in the opposite quarter, with the
// edges that cut it.
void draw_hidden_part(Canvas& canvas, Circle circle, Box edge)
{
    const double visible = visible_share(circle, edge);
    if (visible == 1) {
        return;
    }
    const Point middle = centre_of(edge);
    const Point unit{(edge.right - edge.left) / Canvas::points,
                     (edge.top - edge.bottom) / Canvas::points};
    const Point at{middle.x + (circle.x > middle.x ? -150 : 150) * unit.x,
                   middle.y + (circle.y > middle.y ? -150 : 150) * unit.y};
    const Box frame{at.x - 42 * unit.x, at.y - 42 * unit.y, at.x + 42 * unit.x, at.y + 42 * unit.y};
    const double radius = 28 * std::min(unit.x, unit.y);
    const double zoom = radius / circle.radius;

    canvas.fill_box(frame, Ink::paper);
    canvas.fill_circle(at, radius, Ink::accent, 0.45);
    veil_outside(canvas, frame,
                 {at.x + (edge.left - circle.x) * zoom, at.y + (edge.bottom - circle.y) * zoom,
                  at.x + (edge.right - circle.x) * zoom, at.y + (edge.top - circle.y) * zoom},
                 1);
    canvas.circle(at, radius, {Ink::accent, 1.25, 1, Stroke::dashed});
    canvas.box(frame, {Ink::faint, 1, 0.6});
    canvas.keep_clear(frame);
    canvas.text({at.x, frame.bottom - 12 * unit.y}, percent_visible(visible) + " visible",
                Ink::text, 15);
}

void draw_circle(Canvas& canvas, Point centre, double radius)
{
    canvas.fill_circle(centre, radius, Ink::accent, 0.3);
    canvas.circle(centre, radius, {Ink::accent, 2});
}

// A large circle would leave them no room, so only its middle is kept clear.
void keep_labels_off(Canvas& canvas, Point centre, double radius)
{
    const Box whole = box_around(centre, radius);
    const Box middle = canvas.around(centre, 30);
    canvas.keep_clear({std::max(whole.left, middle.left), std::max(whole.bottom, middle.bottom),
                       std::min(whole.right, middle.right), std::min(whole.top, middle.top)});
}

void draw_edges(Canvas& canvas, const Scene& scene, Box edge)
{
    const auto draw_edge = [&](const char* name, Point from, Point to) {
        if (scene.lights(name)) {
            canvas.line(from, to, {Ink::glow, 2 * glow_pen.width, glow_pen.opacity});
        }
        canvas.line(from, to, {Ink::faint, 1.5});
    };
    draw_edge("edge.left", {edge.left, edge.bottom}, {edge.left, edge.top});
    draw_edge("edge.right", {edge.right, edge.bottom}, {edge.right, edge.top});
    draw_edge("edge.bottom", {edge.left, edge.bottom}, {edge.right, edge.bottom});
    draw_edge("edge.top", {edge.left, edge.top}, {edge.right, edge.top});
}

void draw_centres_and_trail(Canvas& canvas, const Scene& scene, const Snapshot& snapshot)
{
    if (scene.shows(overlay::centres) && snapshot.step > 0) {
        draw_centres(canvas, snapshot.world, snapshot.step);
    }
    if (scene.shows(overlay::trail)) {
        draw_trail(canvas, snapshot.trail);
    }
}

void draw_measures(Canvas& canvas, const Scene& scene, const Snapshot& snapshot)
{
    keep_labels_off(canvas, snapshot.centre, snapshot.radius);
    if (scene.shows(overlay::distance) && !scene.predicting) {
        draw_distances(canvas, snapshot);
        canvas.dot(snapshot.centre, Ink::text);
        if (visible_share(circle_in(snapshot), snapshot.world) == 0) {
            canvas.edge_marker(snapshot.centre, Ink::bad);
        }
    }
    if (scene.shows(overlay::hidden) && !scene.predicting && !canvas.is_inset()) {
        draw_hidden_part(canvas, circle_in(snapshot), snapshot.world);
    }
}

void draw_snapshot(Canvas& canvas, const Scene& scene, const Snapshot& snapshot)
{
    draw_centres_and_trail(canvas, scene, snapshot);
    draw_circle(canvas, snapshot.centre, snapshot.radius);
    if (canvas.is_inset()) {
        veil_outside(canvas, canvas.area(), snapshot.world, 0.7);
    }
    draw_edges(canvas, scene, snapshot.world);
    draw_measures(canvas, scene, snapshot);
    if (snapshot.klunked) {
        canvas.caption(Canvas::points / 2, "klunk!", Ink::text, 48);
    }
}

} // namespace

void draw_overlays(Canvas& canvas, const Scene& scene, const Snapshot& snapshot)
{
    draw_centres_and_trail(canvas, scene, snapshot);
    draw_measures(canvas, scene, snapshot);
}

Coordinates KlunkRound::coordinates() const
{
    return {edge_};
}

void KlunkRound::draw(Canvas& canvas, const Scene& scene) const
{
    std::vector<Point> trail{design_.centre};
    for (const Verdict& past : scene.latest(trail_length + 1)) {
        trail.push_back(past.spot.value_or(design_.centre));
    }
    draw_snapshot(canvas, scene,
                  {edge_, design_.step, design_.radius, centre(), std::move(trail),
                   verdict().outcome == outcome::klunk});
}

void KlunkRound::draw_ghost(Canvas& canvas, const Round& right) const
{
    const Point ghost = static_cast<const KlunkRound&>(right).centre();
    if (ghost != centre()) {
        canvas.circle(ghost, design_.radius, {Ink::ghost, 2, 1, Stroke::dashed});
    }
}

} // namespace hitlab::klunk
