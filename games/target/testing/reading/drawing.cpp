#include "target/testing/reading/drawing.h"

#include "kit/number_text.h"

namespace hitlab::target {
namespace {

constexpr std::size_t most_sides = 200; // the search for boxes takes the cube of this

// Whether `point` lies ahead on the line from `start` through `through`.
bool lies_ahead(Point start, Point through, Point point)
{
    const Point along = point_at(angle_of({through.x - start.x, through.y - start.y}), 1);
    const Point step{point.x - through.x, point.y - through.y};
    return std::abs(along.x * step.y - along.y * step.x) <= rounding_error &&
           along.x * step.x + along.y * step.y >= 0;
}

void add_step(std::vector<Flight>& flights, Point from, Point to, const Event& event)
{
    if (is_same_place(from, to) || !std::isfinite(from.x + from.y + to.x + to.y)) {
        return;
    }
    if (flights.empty() || !is_same_place(flights.back().end, from) ||
        !lies_ahead(flights.back().start, from, to)) {
        flights.push_back({.start = from, .line = event.line});
    }
    flights.back().end = to;
    flights.back().stops.push_back({to, event.line});
    flights.back().is_drawn = flights.back().is_drawn || !is_a_pen_up_move(event.as<Drew>()->shape);
}

void add_outline(std::vector<Flight>& flights, const Event& event)
{
    const Shape& shape = event.as<Drew>()->shape;
    for (std::size_t index = 1; index < shape.points.size(); ++index) {
        add_step(flights, shape.points[index - 1], shape.points[index], event);
    }
    if (shape.form == Form::polygon && !shape.points.empty()) {
        add_step(flights, shape.points.back(), shape.points.front(), event);
    }
}

// Another line of the program may go straight on, to draw an arrowhead or to write something.
void trim(Flight& flight, Point end)
{
    for (std::size_t index = 0; index + 1 < flight.stops.size(); ++index) {
        if (is_same_place(flight.stops[index].at, end) &&
            flight.stops[index].line != flight.stops[index + 1].line) {
            flight.end = flight.stops[index].at;
            flight.stops.resize(index + 1);
        }
    }
}

Box bounds_of(const Flight& flight)
{
    return {
        tidy(std::min(flight.start.x, flight.end.x)), tidy(std::min(flight.start.y, flight.end.y)),
        tidy(std::max(flight.start.x, flight.end.x)), tidy(std::max(flight.start.y, flight.end.y))};
}

std::vector<Box> upright_sides(std::span<const Event* const> shapes)
{
    std::vector<Flight> flights;
    for (const Event* event : shapes) {
        if (!is_a_pen_up_move(event->as<Drew>()->shape)) {
            add_outline(flights, *event);
        }
    }
    std::vector<Box> sides;
    for (const Flight& flight : flights) {
        const Box side = bounds_of(flight);
        if (sides.size() < most_sides &&
            std::min(side.right - side.left, side.top - side.bottom) < rounding_error) {
            sides.push_back(side);
        }
    }
    return sides;
}

bool is_among(std::span<const Box> boxes, Box box)
{
    return std::any_of(boxes.begin(), boxes.end(),
                       [box](Box each) { return is_same_box(each, box); });
}

} // namespace

bool is_same_place(Point one, Point other, double within)
{
    return std::hypot(one.x - other.x, one.y - other.y) <= within;
}

bool is_same_box(Box one, Box other)
{
    return is_same_place({one.left, one.bottom}, {other.left, other.bottom}) &&
           is_same_place({one.right, one.top}, {other.right, other.top});
}

std::vector<const Event*> strokes_standing(const Record& record, std::size_t replies)
{
    std::vector<const Event*> strokes = record.standing(replies);
    std::erase_if(strokes, [](const Event* event) {
        const Shape& shape = event->as<Drew>()->shape;
        return !is_ink(shape) || shape.form == Form::text;
    });
    return strokes;
}

std::vector<Box> boxes_among(std::span<const Event* const> shapes)
{
    const std::vector<Box> sides = upright_sides(shapes);
    std::vector<Box> boxes;
    for (const Box floor : sides) {
        for (const Box wall : sides) {
            const Box box{floor.left, floor.bottom, floor.right, wall.top};
            if (box.right - box.left > rounding_error && box.top - box.bottom > rounding_error &&
                is_same_box(wall, {box.left, box.bottom, box.left, box.top}) &&
                is_among(sides, {box.right, box.bottom, box.right, box.top}) &&
                is_among(sides, {box.left, box.top, box.right, box.top}) && !is_among(boxes, box)) {
                boxes.push_back(box);
            }
        }
    }
    std::stable_sort(boxes.begin(), boxes.end(), [](Box one, Box other) {
        return one.right - one.left > other.right - other.left;
    });
    return boxes;
}

std::string drawing_in_words(std::span<const Event* const> shapes)
{
    constexpr std::size_t most_places = 6;
    std::vector<Point> places;
    for (const Event* event : shapes) {
        for (const Point point : event->as<Drew>()->shape.points) {
            if (places.empty() || !is_same_place(places.back(), point)) {
                places.push_back(point);
            }
        }
    }
    const auto [first, last] = std::ranges::minmax(shapes, {}, &Event::line);
    std::string words = first->line == last->line
                            ? "Before it asks, line " + std::to_string(first->line) + " draws"
                            : "Before it asks, lines " + std::to_string(first->line) + " to " +
                                  std::to_string(last->line) + " draw";
    if (places.size() == 1) {
        return words + " only a dot, at " + rounded(places.front()) + ".";
    }
    for (std::size_t index = 0; index < std::min(places.size(), most_places); ++index) {
        words += (index == 0 ? " from " : " to ") + rounded(places[index]);
    }
    return words + (places.size() > most_places ? ", and on." : ".");
}

std::optional<Flight> flight_among(std::span<const Event> events, const Course& course)
{
    std::vector<Flight> flights;
    for (const Event& event : events) {
        const auto* drew = event.as<Drew>();
        if (drew != nullptr && drew->shape.form == Form::line && drew->shape.points.size() == 2) {
            add_outline(flights, event);
        }
    }
    for (Flight& flight : flights) {
        trim(flight, course.end);
    }
    const auto likeness = [&](const Flight& flight) {
        const bool is_aimed =
            std::abs(std::remainder(angle_of(flight.offset()) - course.angle, full_turn)) < 2;
        const bool from_launcher = is_same_place(flight.start, course.launcher);
        const bool arrives = is_aimed && is_same_place(flight.end, course.end, near_enough);
        return std::tuple(arrives && flight.is_drawn, is_aimed && from_launcher, flight.is_drawn,
                          from_launcher, is_aimed, distance_between(flight.start, flight.end));
    };
    const auto best = std::max_element(
        flights.begin(), flights.end(),
        [&](const Flight& one, const Flight& other) { return likeness(one) < likeness(other); });
    return best == flights.end() ? std::nullopt : std::optional(*best);
}

} // namespace hitlab::target
