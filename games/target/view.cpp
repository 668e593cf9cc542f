#include "kit/canvas.h"
#include "kit/number_text.h"
#include "target/round.h"

#include <algorithm>

namespace hitlab::target {
namespace {

constexpr Point launcher{0, 0};
constexpr double far = 2000; // beyond any shot
constexpr std::size_t shots_shown = 8;
constexpr double held_aim_length = 60; // whatever the force: its end would tell the outcome

// Both ends are rounded inwards, so that every angle that it names is good.
std::string wedge_label(Range angles)
{
    if (tidy(angles.to - angles.from) >= full_turn) {
        return "every angle is good";
    }
    Range shown = angles;
    for (const double scale : {1e2, 1e4, 1e6, 1e9}) {
        shown = {std::ceil(tidy(angles.from * scale)) / scale,
                 std::floor(tidy(angles.to * scale)) / scale};
        if (shown.from <= shown.to) {
            break;
        }
    }
    return "good: " + in_full(shown.from) + "° to " +
           in_full(shown.to > full_turn ? shown.to - full_turn : shown.to) + "°";
}

void draw_wedge(Canvas& canvas, const Field& field, Ink ink, double opacity)
{
    for (const Range angles : good_angles(field)) {
        canvas.fill_sector(angles, {0, far}, ink, opacity);
        canvas.label(point_at((angles.from + angles.to) / 2, 150), wedge_label(angles), Ink::good);
    }
}

void draw_regions(Canvas& canvas, const Scene& scene, const Field& field, double force_factor)
{
    if (scene.shows(overlay::ring) && !scene.predicting) {
        canvas.fill_sector({0, full_turn}, {field.shortest_shot, field.longest_shot}, Ink::accent,
                           0.06);
        canvas.circle(launcher, field.shortest_shot, {Ink::accent, 1, 0.5});
        canvas.circle(launcher, field.longest_shot, {Ink::accent, 1, 0.5});
        for (const double length : {field.shortest_shot, field.longest_shot}) {
            canvas.label(point_at(225, length), "force " + rounded(length / force_factor),
                         Ink::accent);
        }
    }
    if (scene.shows(overlay::bands)) {
        const Box box = field.target;
        canvas.fill_box({box.left, -far, box.right, far}, Ink::measure, 0.12);
        canvas.fill_box({-far, box.bottom, far, box.top}, Ink::measure, 0.12);
        canvas.label({centre_of(box).x, -180}, in_full(box.left) + " <= x <= " + in_full(box.right),
                     Ink::measure);
        canvas.label({-260, centre_of(box).y}, in_full(box.bottom) + " <= y <= " + in_full(box.top),
                     Ink::measure);
    }
    if (scene.shows(overlay::wedge) && !scene.predicting) {
        draw_wedge(canvas, field, Ink::good, 0.14);
    }
}

// An edge lights up with the side of it on which the comparison holds.
void light_conditions(Canvas& canvas, const Scene& scene, const Field& field, Shot shot)
{
    const Box box = field.target;
    const bool greater = scene.lights(">");
    const auto light_x = [&](const char* name, double x) {
        if (scene.lights(name)) {
            canvas.fill_box({greater ? x : -far, -far, greater ? far : x, far}, Ink::glow, 0.14);
            canvas.line({x, -far}, {x, far}, glow_pen);
        }
    };
    const auto light_y = [&](const char* name, double y) {
        if (scene.lights(name)) {
            canvas.fill_box({-far, greater ? y : -far, far, greater ? far : y}, Ink::glow, 0.14);
            canvas.line({-far, y}, {far, y}, glow_pen);
        }
    };
    const auto light_circle = [&](const char* name, double radius) {
        if (scene.lights(name)) {
            canvas.circle(launcher, radius, glow_pen);
        }
    };
    light_x("target.left", box.left);
    light_x("target.right", box.right);
    light_y("target.bottom", box.bottom);
    light_y("target.top", box.top);
    light_x("cos(", shot.end.x);
    light_y("sin(", shot.end.y);
    const Miss miss = measure_miss(shot, field);
    light_circle("beyond_reach", field.longest_shot);
    light_circle("beyond_reach", field.shortest_shot);
    light_circle("miss.shortest", miss.shortest);
    light_circle("miss.longest", miss.longest);
    if (scene.lights("turn_needed")) {
        draw_wedge(canvas, field, Ink::glow, 0.4);
    }
}

Ink ink_of_the_verdict(const Scene& scene)
{
    const Tone tone = scene.tone_of_past();
    if (tone == Tone::neutral) {
        return Ink::text;
    }
    return tone == Tone::good ? Ink::good : Ink::bad;
}

void draw_compass(Canvas& canvas)
{
    const double reach = window_size / 2 - 30;
    canvas.text({reach, 0}, "East", Ink::faint, 15);
    canvas.text({0, reach + 15}, "North", Ink::faint, 15);
    canvas.text({-reach, 0}, "West", Ink::faint, 15);
    canvas.text({0, -reach - 15}, "South", Ink::faint, 15);
}

void draw_earlier_shots(Canvas& canvas, const Scene& scene)
{
    const std::span<const Verdict> shots = scene.latest(shots_shown);
    for (std::size_t index = 0; index + 1 < shots.size(); ++index) {
        const double opacity = 0.55 - 0.06 * static_cast<double>(shots.size() - 1 - index);
        canvas.line(launcher, *shots[index].spot, {Ink::faint, 1, opacity});
        canvas.dot(*shots[index].spot, Ink::faint, opacity);
    }
}

} // namespace

Coordinates TargetRound::coordinates() const
{
    return {box_around(launcher, window_size / 2)};
}

void TargetRound::draw(Canvas& canvas, const Scene& scene) const
{
    draw_regions(canvas, scene, field_, force_factor_);
    light_conditions(canvas, scene, field_, shot_);
    if (!scene.shows(grid_overlay)) { // its words stand where the grid's numbers go
        draw_compass(canvas);
    }
    canvas.fill_box(field_.target, Ink::accent, 0.18);
    canvas.box(field_.target, {Ink::accent, 1.5});
    canvas.keep_clear(field_.target);

    if (scene.shows(overlay::earlier)) {
        draw_earlier_shots(canvas, scene);
    }
    draw_aim(canvas, scene);
    if (verdict().outcome != outcome::ready && !scene.predicting) {
        draw_shot(canvas, scene);
    }
    canvas.dot(launcher, Ink::text);
}

void TargetRound::draw_overlays(Canvas& canvas, const Scene& scene) const
{
    draw_regions(canvas, scene, field_, force_factor_);
    canvas.keep_clear(field_.target);
    draw_aim(canvas, scene);
    if (verdict().outcome != outcome::ready) {
        draw_landing(canvas, scene);
    }
}

void TargetRound::draw_aim(Canvas& canvas, const Scene& scene) const
{
    if (scene.aim && scene.predicting) {
        canvas.line(launcher, point_at(within_one_turn(scene.aim->values[0]), held_aim_length),
                    {Ink::accent, 2, 1, Stroke::dashed});
    } else if (scene.aim && scene.shows(overlay::aim)) {
        canvas.line(launcher, aimed_at(*scene.aim), {Ink::accent, 1.25, 0.8, Stroke::dashed});
    }
}

void TargetRound::draw_shot(Canvas& canvas, const Scene& scene) const
{
    const Point end = shot_.end;
    const Point tip{end.x * scene.progress, end.y * scene.progress};
    canvas.line(launcher, tip, {Ink::text, 1.75});
    if (scene.progress < 1) {
        canvas.dot(tip, Ink::text);
        return;
    }
    draw_landing(canvas, scene);
    draw_words(canvas, scene);
}

void TargetRound::draw_landing(Canvas& canvas, const Scene& scene) const
{
    const Point end = shot_.end;
    const bool hit = verdict().outcome == outcome::hit;
    const Ink ink = ink_of_the_verdict(scene);
    if (scene.shows(overlay::distance) && !contains(field_.target, end)) {
        canvas.measure(end, nearest_point_in(field_.target, end),
                       figures().of(distance_from(end)) + " px", Ink::measure);
    }
    if (hit) {
        canvas.dot(end, ink);
    } else {
        canvas.cross(end, ink);
    }
    const double back =
        std::min(1.0, 25 / canvas.points_in(shot_.length)); // labels keep off the last of the line
    canvas.keep_clear(
        box_around({end.x * (1 - back), end.y * (1 - back)}, 8 / canvas.points_in(1)));
    canvas.edge_marker(end, ink);
}

// They go in the half of the canvas that the target is not in.
void TargetRound::draw_words(Canvas& canvas, const Scene& scene) const
{
    double row = centre_of(field_.target).y >= 0 ? 385 : 60;
    const Report words = report();
    canvas.caption(row, words.message, ink_of_the_verdict(scene));
    for (const std::string& hint : words.hints) {
        row += 22;
        canvas.caption(row, hint, Ink::text, 17);
    }
}

void TargetRound::draw_ghost(Canvas& canvas, const Round& right) const
{
    draw_right_shot(canvas, right.verdict());
}

void TargetRound::draw_right_shot(Canvas& canvas, const Verdict& right) const
{
    const std::optional<Point> end = right.spot;
    if (end && end != verdict().spot) {
        canvas.line(launcher, *end, {Ink::ghost, 1.75, 0.8, Stroke::dashed});
    }
}

double TargetRound::animation_seconds() const
{
    constexpr double pixels_a_second = 250; // at speed 1
    return speed_ == 0 ? 0 : std::min(2.0, shot_.length / (pixels_a_second * speed_));
}

// Where the player means to shoot, whatever a mistake will make of it.
Point TargetRound::aimed_at(const Input& aim) const
{
    return point_at(within_one_turn(aim.values[0]), aim.values[1] * force_factor_);
}

std::vector<Handle> TargetRound::handles(const Input& aim) const
{
    const Box box = field_.target;
    return {{"aim", aimed_at(aim)}, {"target", centre_of(box), (box.right - box.left) / 2}};
}

std::vector<Change> TargetRound::drag(const Handle& handle, Point to) const
{
    if (handle.id == "aim") {
        return {{aim::angle.id, angle_of(to)},
                {aim::force.id, distance_between(launcher, to) / force_factor_}};
    }
    const double offset = (field_.target.right - field_.target.left) / 2;
    return {{setting::target_x.id, to.x - offset}, {setting::target_y.id, to.y - offset}};
}

} // namespace hitlab::target
