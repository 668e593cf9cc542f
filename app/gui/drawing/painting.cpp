#include "gui/drawing/painting.h"

#include "kit/number_text.h"

#include <cmath>

namespace hitlab::gui {
namespace {

template <typename Visit>
void for_each_multiple(double spacing, double from, double to, Visit visit)
{
    const double first = std::ceil(from / spacing);
    const int count = static_cast<int>(std::floor(to / spacing) - first) + 1;
    for (int index = 0; index < count; ++index) {
        visit((first + index) * spacing);
    }
}

void label_grid(Canvas& canvas, double spacing, YAxis y_axis)
{
    const Box area = canvas.area();
    const double top = y_axis == YAxis::up ? area.top : area.bottom;
    const double inset = spacing / 2;
    for_each_multiple(2 * spacing, area.left + inset, area.right - inset, [&](double x) {
        canvas.label({x, top}, rounded(x), Ink::faint);
    });
    for_each_multiple(2 * spacing, area.bottom + inset, area.top - inset, [&](double y) {
        canvas.label({area.left, y}, rounded(y), Ink::faint);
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

void paint_ghost(Canvas& canvas, const Round& played, const Round& right)
{
    const Verdict& verdict = right.verdict();
    if (verdict.looks_like(played.verdict())) {
        return;
    }
    played.draw_ghost(canvas, right);
    if (verdict.spot &&
        (verdict.outcome != played.verdict().outcome || verdict.spot != played.verdict().spot)) {
        constexpr double radius = 13;
        canvas.ring(*verdict.spot, radius, {Ink::ghost, 2, 1, Stroke::dashed});
        canvas.keep_clear(canvas.around(*verdict.spot, radius));
        canvas.label(*verdict.spot, "right rule: " + std::string(verdict.outcome.id), Ink::ghost);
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
    const Box area = canvas.area();
    const double spacing =
        round_step(std::max(area.right - area.left, area.top - area.bottom) / 12);

    if (has_grid) {
        paint_grid(canvas, spacing, {Ink::faint, 1, 0.18});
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
        label_grid(canvas, spacing, round.coordinates().y_axis);
    }
}

void paint_grid(Canvas& canvas, double spacing, Pen pen)
{
    const Box area = canvas.area();
    const auto pen_at = [pen](double place) { // the axes stand out
        return Pen{pen.ink, pen.width, place == 0 ? 2.5 * pen.opacity : pen.opacity};
    };
    for_each_multiple(spacing, area.left, area.right, [&](double x) {
        canvas.line({x, area.bottom}, {x, area.top}, pen_at(x));
    });
    for_each_multiple(spacing, area.bottom, area.top, [&](double y) {
        canvas.line({area.left, y}, {area.right, y}, pen_at(y));
    });
}

} // namespace hitlab::gui
