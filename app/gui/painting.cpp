#include "gui/painting.h"

#include "kit/number_text.h"

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr double tag_row = 468;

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

Scene scene_for(const Workbench& bench, const Replay& replay, Purpose purpose)
{
    const Timeline& timeline = bench.timeline();
    Scene scene{.past = std::span(replay.played.verdicts).first(timeline.cursor()),
                .progress = purpose == Purpose::picture ? 1 : bench.animation_progress(),
                .mystery = timeline.mystery().has_value()};
    if (bench.mode == Mode::classic) {
        return scene;
    }
    scene.overlays = bench.desk().overlays;
    if (purpose != Purpose::picture) {
        scene.pointer = bench.lively_pointer();
        scene.hovered_code = bench.hovered_code;
    }
    if (const Input* held = bench.held_input()) {
        scene.predicting = true;
        scene.aim = *held;
        if (purpose == Purpose::inset) {
            scene.overlays.clear(); // enlarged, they would give the answer away
        }
    } else if (purpose == Purpose::playing) {
        scene.aim = bench.desk().aim;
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
        const double radius = 13 / canvas.points_in(1);
        canvas.circle(*verdict.spot, radius, {Ink::ghost, 2, 1, Stroke::dashed});
        canvas.keep_clear(box_around(*verdict.spot, radius));
        canvas.label(*verdict.spot, "right rule: " + std::string(verdict.outcome.id), Ink::ghost);
    }
}

void paint_tag(Canvas& canvas, const Timeline& timeline)
{
    if (const Mistake* mistake = timeline.setup().mistake) {
        const auto mystery = timeline.mystery();
        canvas.caption(tag_row,
                       mystery ? "Mystery " + std::to_string(*mystery) + ": one mistake is on"
                               : "Mistake on: " + std::string(mistake->title),
                       Ink::ghost, 17);
    }
}

} // namespace

void paint(Canvas& canvas, const Workbench& bench, Purpose purpose)
{
    const auto replay = bench.timeline().replay();
    const Round& round = *replay->played.now.round;
    const Scene scene = scene_for(bench, *replay, purpose);
    const bool has_grid = scene.shows(grid_overlay) && purpose != Purpose::inset;
    const double spacing = round_step((canvas.area().right - canvas.area().left) / 12);

    if (has_grid) {
        paint_grid(canvas, spacing, {Ink::faint, 1, 0.18});
    }
    round.draw(canvas, scene);
    paint_tag(canvas, bench.timeline());
    if (bench.timeline().has_known_mistake() && scene.progress == 1 &&
        bench.mode != Mode::classic) {
        paint_ghost(canvas, round, *replay->right->now.round);
    }
    const Input* held = bench.held_input();
    if (held != nullptr && is_played_by(bench.game(), Control::click)) {
        canvas.cross(held->point(), Ink::measure);
        canvas.label(held->point(), "the click", Ink::measure);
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

double round_step(double at_least)
{
    const double power = std::pow(10, std::floor(std::log10(at_least)));
    for (const double times : {1.0, 2.0, 2.5, 5.0}) {
        if (times * power >= at_least) {
            return times * power;
        }
    }
    return 10 * power;
}

} // namespace hitlab::gui
