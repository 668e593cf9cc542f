#include "gui/drawing/painting.h"

#include "kit/number_text.h"

#include <cmath>

namespace hitlab::gui {
namespace {

template <typename Visit>
void for_each_multiple(double spacing, double from, double to, Visit visit)
{
    constexpr int most_lines = 200;
    const double first = std::ceil(from / spacing);
    const double last = std::floor(to / spacing);
    for (int index = 0; index < most_lines && first + index <= last; ++index) {
        visit((first + index) * spacing);
    }
}

// A program's units may be far larger one way than the other.
Point grid_spacing(Box area)
{
    const Point span{area.right - area.left, area.top - area.bottom};
    const double both = round_step(std::max(span.x, span.y) / 12);
    const bool are_alike = std::max(span.x, span.y) < 3 * std::min(span.x, span.y);
    return are_alike ? Point{both, both} : Point{round_step(span.x / 12), round_step(span.y / 12)};
}

void paint_grid_lines(Canvas& canvas, Point spacing, Pen pen)
{
    const Box area = canvas.area();
    const auto pen_at = [pen](double place) { // the axes stand out
        return Pen{pen.ink, pen.width, place == 0 ? 2.5 * pen.opacity : pen.opacity};
    };
    for_each_multiple(spacing.x, area.left, area.right, [&](double x) {
        canvas.line({x, area.bottom}, {x, area.top}, pen_at(x));
    });
    for_each_multiple(spacing.y, area.bottom, area.top, [&](double y) {
        canvas.line({area.left, y}, {area.right, y}, pen_at(y));
    });
}

Scene scene_for(const Workbench& bench, const View& view, Purpose purpose)
{
    Scene scene = view.scene;
    if (bench.mode == Mode::classic) {
        return scene;
    }
    // Enlarged, the overlays would give a held answer away.
    if (purpose != Purpose::inset || !view.held) {
        scene.overlays = bench.panels().overlays;
    }
    if (purpose != Purpose::picture) {
        scene.pointer = bench.pointer_if_moved();
        scene.hovered_code = bench.frame.hovered_code;
    }
    if (purpose == Purpose::playing && !view.held) {
        scene.aim = bench.session().aim;
    }
    return scene;
}

// An outcome such as "moved" only means that nothing else happened, so that is what it says.
std::string what_it_should_be(const Verdict& played, const Verdict& right)
{
    std::string words = right.spot == played.spot ? "should be" : "should be here";
    if (right.outcome == played.outcome) {
        return words;
    }
    const bool is_uneventful =
        right.outcome.tone == Tone::neutral && played.outcome.tone != Tone::neutral;
    return words + (is_uneventful ? ": no " + std::string(played.outcome.id)
                                  : ": " + std::string(right.outcome.id));
}

void paint_ghost(Canvas& canvas, const Round& played, const Round& right)
{
    if (!right.verdict().looks_like(played.verdict())) {
        played.draw_ghost(canvas, right);
        mark_the_right_verdict(canvas, played.verdict(), right.verdict());
    }
}

void paint_tag(Canvas& canvas, const View& view, const Game& game)
{
    // It must not cover what is to be clicked, so there it keeps to the very edge.
    const bool keeps_aside = is_played_by(game, Control::click);
    const auto tag = [&](const std::string& words) {
        canvas.caption(keeps_aside ? 490.5 : 468, words, Ink::ghost, keeps_aside ? 13 : 17);
    };
    if (view.mystery) {
        tag("Mystery " + std::to_string(*view.mystery) + ": one mistake is on");
    } else if (view.hides_a_mistake) {
        tag("This program has a mistake");
    } else if (view.mistake != nullptr) {
        tag("Mistake on: " + std::string(view.mistake->title));
    }
}

} // namespace

void paint(Canvas& canvas, const Workbench& bench, Purpose purpose)
{
    // A picture does not wait for an animation, but it gives no answer away.
    const bool is_at_rest = purpose == Purpose::picture && !bench.session().is_holding() &&
                            !bench.session().is_asking();
    const View view = is_at_rest ? bench.session().view_at_rest() : bench.view();
    const Round& round = *view.round;
    const Scene scene = scene_for(bench, view, purpose);
    const bool has_grid = scene.shows(grid_overlay) && purpose != Purpose::inset;
    if (has_grid) {
        paint_coordinate_grid(canvas);
    }
    round.draw(canvas, scene);
    paint_tag(canvas, view, bench.game());
    if (view.right_round != nullptr && bench.mode != Mode::classic) {
        paint_ghost(canvas, round, *view.right_round);
    }
    if (view.held && is_played_by(bench.game(), Control::click)) {
        canvas.cross(view.held->point(), Ink::measure);
        canvas.label(view.held->point(), "the click", Ink::measure);
    }
    if (has_grid) {
        label_coordinate_grid(canvas, round.coordinates());
    }
}

void paint_grid(Canvas& canvas, double spacing, Pen pen)
{
    paint_grid_lines(canvas, {spacing, spacing}, pen);
}

void paint_coordinate_grid(Canvas& canvas)
{
    paint_grid_lines(canvas, grid_spacing(canvas.area()), {Ink::faint, 1, 0.18});
}

void label_coordinate_grid(Canvas& canvas, const Coordinates& coordinates)
{
    const Box area = canvas.area();
    const Point spacing = grid_spacing(area);
    const double top = coordinates.y_axis == YAxis::up ? area.top : area.bottom;
    const double left = coordinates.x_axis == XAxis::right ? area.left : area.right;
    for_each_multiple(2 * spacing.x, area.left + spacing.x / 2, area.right - spacing.x / 2,
                      [&](double x) {
                          canvas.label({x, top}, rounded(x, 6), Ink::faint);
                      });
    for_each_multiple(2 * spacing.y, area.bottom + spacing.y / 2, area.top - spacing.y / 2,
                      [&](double y) {
                          canvas.label({left, y}, rounded(y, 6), Ink::faint);
                      });
}

void mark_the_right_verdict(Canvas& canvas, const Verdict& played, const Verdict& right)
{
    if (right.spot && (right.outcome != played.outcome || right.spot != played.spot)) {
        constexpr double radius = 13;
        canvas.ring(*right.spot, radius, {Ink::ghost, 2, 1, Stroke::dashed});
        canvas.keep_clear(canvas.around(*right.spot, radius));
        canvas.label(*right.spot, what_it_should_be(played, right), Ink::ghost);
    }
}

void keep_labels_off_the_magnification(Canvas& canvas, const Surface& surface,
                                       const Coordinates& coordinates)
{
    constexpr double its_reach = 22; // points, from the top left corner
    if (surface.is_inset) {
        canvas.keep_clear(canvas.around(to_game(surface, coordinates, surface.corner), its_reach));
    }
}

} // namespace hitlab::gui
