#include "kit/canvas.h"
#include "kit/number_text.h"
#include "numbers/digits.h"
#include "numbers/round.h"

#include <algorithm>

namespace hitlab::numbers {
namespace {

constexpr std::size_t clicks_shown = 12;
constexpr double ring_round_digits = 0.8 * digit_size; // a radius that clears three of them

Ink ink_of(const Scene& scene, std::size_t age = 0)
{
    const Tone tone = scene.tone_of_past(age);
    if (tone == Tone::neutral) {
        return Ink::text;
    }
    return tone == Tone::good ? Ink::good : Ink::bad;
}

std::string distance_in_figures(double distance, double hit_radius)
{
    return figures_for(distance, hit_radius).of(distance);
}

void draw_number(Canvas& canvas, const Number& number)
{
    if (canvas.is_inset()) { // it does not enlarge text, so this shows how far the digits reach
        canvas.fill_box(box_of_digits(number), Ink::faint, 0.12);
    }
    canvas.text(number.centre, std::to_string(number.value), Ink::text, digit_size);
}

void draw_pointer_triangle(Canvas& canvas, Point pointer, const Number& nearest, double hit_radius)
{
    const Point centre = nearest.centre;
    const Point corner{pointer.x, centre.y};
    const double distance = distance_between(pointer, centre);
    canvas.line(centre, corner, {Ink::measure, 1, 0.7, Stroke::dashed});
    canvas.line(corner, pointer, {Ink::measure, 1, 0.7, Stroke::dashed});
    canvas.measure(pointer, centre, distance_in_figures(distance, hit_radius), Ink::measure);
    canvas.label({(centre.x + corner.x) / 2, corner.y}, "dx " + rounded(pointer.x - centre.x),
                 Ink::faint);
    canvas.label({corner.x, (corner.y + pointer.y) / 2}, "dy " + rounded(pointer.y - centre.y),
                 Ink::faint);
}

void draw_past_clicks(Canvas& canvas, const Scene& scene, double hit_radius)
{
    const std::span<const Verdict> latest = scene.latest(clicks_shown);
    // Newest first, and back to the start of this board, where a verdict has no spot.
    for (std::size_t age = 0; age < latest.size() && latest[latest.size() - 1 - age].spot; ++age) {
        const Verdict& click = latest[latest.size() - 1 - age];
        if (click.outcome == outcome::oops) {
            canvas.cross(*click.spot, Ink::bad, age == 0 ? 1 : 0.5);
        } else {
            canvas.dot(*click.spot, ink_of(scene, age), age == 0 ? 1 : 0.3);
        }
        const bool is_worth_a_label = age == 0 || click.outcome == outcome::oops;
        if (is_worth_a_label && *click.distance > 0 && !scene.mystery) {
            canvas.label(*click.spot, distance_in_figures(*click.distance, hit_radius) + " px",
                         age == 0 ? ink_of(scene) : Ink::faint);
        }
    }
}

} // namespace

Coordinates NumbersRound::coordinates() const
{
    return {{0, 0, window_size, window_size}, YAxis::down};
}

void NumbersRound::draw(Canvas& canvas, const Scene& scene) const
{
    draw_areas(canvas, scene);
    const bool instructs = verdict().outcome == outcome::started;
    canvas.caption(banner_centre.y, banner(), instructs ? Ink::accent : ink_of(scene));
    for (const Number& number : board_.numbers) {
        draw_number(canvas, number);
    }
    draw_measures(canvas, scene);
}

void NumbersRound::draw_overlays(Canvas& canvas, const Scene& scene) const
{
    draw_areas(canvas, scene);
    for (const Number& number : board_.numbers) {
        canvas.keep_clear(box_of_digits(number));
    }
    draw_measures(canvas, scene);
}

void NumbersRound::draw_areas(Canvas& canvas, const Scene& scene) const
{
    if (scene.shows(overlay::margin)) {
        const double half = window_size / 2.0;
        canvas.box(box_around({half, half}, half - setup_.settings[setting::margin]),
                   {Ink::faint, 1, 0.45, Stroke::dashed});
    }
    if (scene.shows(overlay::circles) && !scene.predicting) {
        for (const Number& number : board_.numbers) {
            canvas.fill_circle(number.centre, board_.hit_radius, Ink::accent, 0.16);
            canvas.circle(number.centre, board_.hit_radius, {Ink::accent, 1, 0.35});
        }
    }
    if (scene.shows(overlay::due) && !scene.predicting && !board_.numbers.empty()) {
        const Number due = smallest_first().front();
        canvas.circle(due.centre, std::max(board_.hit_radius + 10, ring_round_digits),
                      {Ink::good, 2});
        canvas.label(due.centre, "due", Ink::good);
    }
    draw_last_click(canvas, scene);
}

void NumbersRound::draw_measures(Canvas& canvas, const Scene& scene) const
{
    if (scene.shows(overlay::clicks) && !scene.predicting) {
        draw_past_clicks(canvas, scene, board_.hit_radius);
    }
    if (scene.shows(overlay::distance) && !scene.predicting && scene.pointer) {
        if (const std::optional<Number> nearest = nearest_to(*scene.pointer)) {
            draw_pointer_triangle(canvas, *scene.pointer, *nearest, board_.hit_radius);
        }
    }
}

// What the last click was measured against, even if that number has just been removed.
void NumbersRound::draw_last_click(Canvas& canvas, const Scene& scene) const
{
    if (!verdict().spot || scene.mystery || scene.predicting) {
        return;
    }
    const Point click = *verdict().spot;
    const Point due = board_.due.centre;
    if (scene.lights("hit_radius") || scene.lights("due.value")) {
        canvas.circle(due, board_.hit_radius, glow_pen);
    }
    if (scene.lights("distance") || scene.lights("sqrt")) {
        canvas.line(click, due, glow_pen);
    }
    if (scene.lights("click.x")) {
        canvas.line(due, {click.x, due.y}, glow_pen);
    }
    if (scene.lights("click.y")) {
        canvas.line({click.x, due.y}, click, glow_pen);
    }
    if (scene.shows(overlay::clicks)) {
        canvas.line(click, due, {ink_of(scene), 1.25, 0.6, Stroke::dashed});
        canvas.circle(due, board_.hit_radius, {ink_of(scene), 1.25, 0.8});
    }
}

void NumbersRound::draw_ghost(Canvas& canvas, const Round& right) const
{
    const std::vector<Number>& shown = board_.numbers;
    for (const Number& number : static_cast<const NumbersRound&>(right).board_.numbers) {
        if (std::find(shown.begin(), shown.end(), number) == shown.end()) {
            canvas.label(number.centre, "should be " + std::to_string(number.value), Ink::ghost);
        }
    }
    for (const Number& number : shown) {
        if (times_dealt(number.value, board_) > 1) {
            canvas.circle(number.centre, std::max(board_.hit_radius + 10, ring_round_digits),
                          {Ink::bad, 2});
            canvas.label(number.centre, "repeat", Ink::bad);
        }
    }
}

} // namespace hitlab::numbers
