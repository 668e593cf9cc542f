#include "kit/canvas.h"
#include "kit/testing/record.h"

namespace hitlab {
namespace {

constexpr std::size_t most_points = 3000; // a draw list holds 65,535 vertices
constexpr std::size_t longest_text = 200;

Ink ink_for(const std::string& colour)
{
    switch (hue_of(colour)) {
    case Hue::red:
        return Ink::bad;
    case Hue::green:
        return Ink::good;
    case Hue::blue:
        return Ink::accent;
    default:
        return Ink::text;
    }
}

std::vector<Point> outline_of(const Shape& shape)
{
    std::vector<Point> points = shape.points;
    const Point first = points.front();
    const Point last = points.back();
    if (shape.form == Form::rectangle) {
        points = {first, {last.x, first.y}, last, {first.x, last.y}};
    } else if (shape.form == Form::oval) {
        points.clear();
        for (int angle = 0; angle < full_turn; angle += 10) {
            const Point unit = point_at(angle, 0.5);
            points.push_back({std::lerp(first.x, last.x, 0.5 + unit.x),
                              std::lerp(first.y, last.y, 0.5 + unit.y)});
        }
    }
    if (shape.form != Form::line) {
        points.push_back(points.front());
    }
    return points;
}

} // namespace

void draw_shapes(Canvas& canvas, const Record& record)
{
    std::vector<const Event*> standing = record.standing();
    std::reverse(standing.begin(), standing.end()); // the newest matter most
    std::size_t points = 0;
    for (const Event* event : standing) {
        const Shape& shape = event->as<Drew>()->shape;
        const Ink ink = ink_for(shape.colour);
        points += shape.points.size() + shape.text.size() + (shape.form == Form::line ? 0 : 30);
        if (shape.points.empty() || points > most_points) {
            continue;
        }
        if (shape.form == Form::text) {
            canvas.text(shape.points.front(), shape.text.substr(0, longest_text), ink);
        } else if (shape.form == Form::circle) {
            canvas.circle(shape.points.front(), std::abs(shape.size), {ink, 1.75});
        } else {
            const std::vector<Point> outline = outline_of(shape);
            for (std::size_t index = 1; index < outline.size(); ++index) {
                canvas.line(outline[index - 1], outline[index], {ink, 1.5});
            }
        }
    }
}

} // namespace hitlab
