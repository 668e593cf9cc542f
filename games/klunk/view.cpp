#include "kit/canvas.h"
#include "kit/number_text.h"
#include "klunk/round.h"

#include <algorithm>
#include <cmath>

namespace hitlab::klunk {
namespace {

constexpr std::size_t trail_length = 200;
constexpr double closest_marks = 14; // points; any closer and the marks are only a grey wash

void draw_centres(Canvas& canvas, Design design)
{
    if (canvas.points_in(design.step) < closest_marks) {
        canvas.caption(470, "The reachable centres are too close together to draw", Ink::faint, 15);
        return;
    }
    const int most = moves_to_cover(design.half_width, design.step);
    const double half_mark = 1.25 / canvas.points_in(1);
    const auto moves_to = [&](double place) { // only what is in view, for the magnifier's sake
        return static_cast<int>(std::clamp<double>(std::round(place / design.step), -most, most));
    };
    const Box view = canvas.area();
    for (int right = moves_to(view.left); right <= moves_to(view.right); ++right) {
        for (int up = moves_to(view.bottom); up <= moves_to(view.top); ++up) {
            const Point at{position_after(right, design.step), position_after(up, design.step)};
            if (std::abs(right) < most || std::abs(up) < most) { // klunk comes before a corner
                canvas.fill_box(box_around(at, half_mark), Ink::faint);
            }
        }
    }
}

void draw_trail(Canvas& canvas, const Scene& scene)
{
    const std::span<const Verdict> moves = scene.latest(trail_length);
    Point from = moves.size() < scene.past.size() ? *moves.front().spot : Point{0, 0};
    for (const Verdict& move : moves) {
        canvas.line(from, *move.spot, {Ink::accent, 2.5, 0.35});
        from = *move.spot;
    }
}

void draw_distances(Canvas& canvas, Point centre, Box edge, double step, Outcome now)
{
    const auto measure = [&](Point on_edge, double distance) {
        if (distance > 0 && now != outcome::klunk) {
            canvas.measure(centre, on_edge,
                           apart_from(distance, 0) + " (" +
                               counted(moves_to_cover(distance, step), "move") + ")",
                           Ink::measure);
        } else if (distance < 0) {
            canvas.measure(centre, on_edge, apart_from(-distance, 0) + " past", Ink::bad);
        }
    };
    measure({edge.right, centre.y}, tidy(edge.right - centre.x));
    measure({edge.left, centre.y}, tidy(centre.x - edge.left));
    measure({centre.x, edge.top}, tidy(edge.top - centre.y));
    measure({centre.x, edge.bottom}, tidy(centre.y - edge.bottom));
}

// The canvas clips the real circle, so a small model of it stands beside, with the edges that cut
// it.
void draw_hidden_part(Canvas& canvas, Circle circle, Box edge)
{
    const double visible = visible_share(circle, edge);
    if (visible == 1) {
        return;
    }
    const double unit = edge.right / 250; // the model's size does not depend on the half width
    const Point at{(circle.x > 0 ? -150 : 150) * unit, (circle.y > 0 ? -150 : 150) * unit};
    const Box frame = box_around(at, 42 * unit);
    const double zoom = 28 * unit / circle.radius;
    const auto in_model = [&](double x, double y) {
        return nearest_point_in(frame,
                                {at.x + (x - circle.x) * zoom, at.y + (y - circle.y) * zoom});
    };
    const Point low = in_model(edge.left, edge.bottom);
    const Point high = in_model(edge.right, edge.top);

    canvas.fill_box(frame, Ink::paper);
    canvas.fill_circle(at, 28 * unit, Ink::accent, 0.45);
    for (const Box outside :
         {Box{frame.left, frame.bottom, low.x, frame.top},
          Box{high.x, frame.bottom, frame.right, frame.top},
          Box{low.x, frame.bottom, high.x, low.y}, Box{low.x, high.y, high.x, frame.top}}) {
        canvas.fill_box(outside, Ink::paper);
        canvas.fill_box(outside, Ink::faint, 0.2);
    }
    canvas.circle(at, 28 * unit, {Ink::accent, 1.25, 1, Stroke::dashed});
    canvas.box(frame, {Ink::faint, 1, 0.6});
    canvas.keep_clear(frame);
    canvas.text({at.x, frame.bottom - 12 * unit}, apart_from(100 * visible, 50) + "% visible",
                Ink::text, 15);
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

} // namespace

Coordinates KlunkRound::coordinates() const
{
    return {edge_};
}

void KlunkRound::draw(Canvas& canvas, const Scene& scene) const
{
    if (scene.shows(overlay::centres)) {
        draw_centres(canvas, design_);
    }
    if (scene.shows(overlay::trail)) {
        draw_trail(canvas, scene);
    }
    canvas.fill_circle(centre(), design_.radius, Ink::accent, 0.3);
    canvas.circle(centre(), design_.radius, {Ink::accent, 2});
    canvas.keep_clear(box_around(centre(), std::min(design_.radius, 30 / canvas.points_in(1))));
    draw_edges(canvas, scene, edge_);
    if (scene.shows(overlay::distance)) {
        draw_distances(canvas, centre(), edge_, design_.step, verdict().outcome);
        canvas.dot(centre(), Ink::text);
        if (visible_share(circle_after(moves_), edge_) == 0) {
            canvas.edge_marker(centre(), Ink::bad);
        }
    }
    if (scene.shows(overlay::hidden)) {
        draw_hidden_part(canvas, circle_after(moves_), edge_);
    }
    if (verdict().outcome == outcome::klunk) {
        canvas.caption(Canvas::points / 2, "klunk!", Ink::text, 48);
    }
}

void KlunkRound::draw_ghost(Canvas& canvas, const Round& right) const
{
    const Point ghost = static_cast<const KlunkRound&>(right).centre();
    if (ghost != centre()) {
        canvas.circle(ghost, design_.radius, {Ink::ghost, 2, 1, Stroke::dashed});
    }
}

} // namespace hitlab::klunk
