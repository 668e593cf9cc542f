#include "core/viewer/run_words.h"

#include "core/text/names.h"
#include "kit/number_text.h"
#include "kit/testing/spelling.h"

namespace hitlab {
namespace {

constexpr std::size_t most_calls_named = 4;
constexpr std::size_t corners_of_a_ring = 12; // the fewest that a turtle gives a circle

Point mean_of(std::span<const Point> points)
{
    const auto count = static_cast<double>(points.size());
    Point mean;
    for (const Point point : points) {
        mean = {mean.x + point.x / count, mean.y + point.y / count};
    }
    return mean;
}

// The line is 0 for what an imported file did, or the library itself.
std::string line_or_the_program(int line)
{
    return line > 0 ? "Line " + std::to_string(line) : "The program";
}

std::string input_in_words(const PlayerInput& input, const std::optional<Opened>& window)
{
    const std::string place = rounded(window ? place_at(*window, input.pixel) : input.pixel);
    switch (input.act) {
    case Act::click:
        return "It got a click at " + place + ".";
    case Act::drag:
        return "It got a drag to " + place + ".";
    case Act::press:
        return "It got the key " + in_quotes(input.name) + ".";
    case Act::release:
    case Act::lift:
        return "A button or a key was let go.";
    default:
        return "It got the answer " + in_quotes(input.text) + ".";
    }
}

std::string action_in_words(const Event& step)
{
    if (const auto* drew = step.as<Drew>()) {
        const Shape& shape = drew->shape;
        if (is_a_pen_up_move(shape)) {
            return "moved the turtle to " + rounded(shape.points.back()) + ", with its pen up";
        }
        return shape.style.is_a_turtle ? "changed the turtle" : "drew " + shape_in_words(shape);
    }
    if (const auto* erased = step.as<Erased>()) {
        return erased->id ? "took a shape away" : "cleared the window";
    }
    if (const auto* said = step.as<Said>()) {
        return "printed " + in_quotes(said->text);
    }
    if (const auto* asked = step.as<Asked>()) {
        if (asked->wants == Wants::click || asked->wants == Wants::key) {
            return asked->wants == Wants::click ? "waited for a click" : "waited for a key";
        }
        return asked->prompt.empty() ? "waited for an answer" : "asked " + in_quotes(asked->prompt);
    }
    return "set the window up";
}

std::string named_by_its_line(const DrawnShape& standing)
{
    const std::string name = name_of_shape(standing.shape());
    const std::string line = "line " + std::to_string(standing.first->line);
    if (standing.first->line == 0 || standing.shape().style.is_a_turtle) {
        return "the nearest " + name;
    }
    return name == "line" ? "what " + line + " drew" : "the " + name + " of " + line;
}

} // namespace

std::string name_of_shape(const Shape& shape)
{
    constexpr std::array names{"line", "polygon", "rectangle", "oval", "circle", "text", "image"};
    if (shape.style.is_a_turtle) {
        return "turtle";
    }
    if (shape.style.box) {
        return "entry box";
    }
    const bool is_a_point = shape.form == Form::circle
                                ? shape.size == 0
                                : shape.form == Form::line && shape.points.size() == 2 &&
                                      shape.points[0] == shape.points[1];
    if (is_a_point) {
        return "point";
    }
    return shape.form == Form::line && shape.points.size() > 2
               ? "curve"
               : names.at(static_cast<std::size_t>(shape.form));
}

std::string shape_in_words(const Shape& shape)
{
    const std::string name = name_of_shape(shape);
    const std::string one = (name.find_first_of("aeiou") == 0 ? "an " : "a ") + name;
    const Point first = shape.points.front();
    const Point last = shape.points.back();
    if (name == "turtle") {
        return "the turtle";
    }
    if (name == "text") {
        return in_quotes(shape.text) + " at " + rounded(first);
    }
    const bool is_closed = shape.points.size() > 2 && length_between(first, last) < 0.01;
    const std::span corners = std::span(shape.points).subspan(is_closed ? 1 : 0);
    if (name == "curve" && is_closed && corners.size() >= corners_of_a_ring) {
        return "a ring round " + rounded(mean_of(corners));
    }
    if (name == "polygon" || is_closed) {
        return (name == "polygon" ? one : "a closed line") + " through " +
               counted(static_cast<double>(corners.size()), "point");
    }
    if (name == "circle") {
        return one + " at " + rounded(first) + ", radius " + rounded(shape.size);
    }
    if (name == "point" || shape.points.size() == 1) {
        return one + " at " + rounded(first);
    }
    return one + " from " + rounded(first) + " to " + rounded(last) +
           (name == "line" ? ", " + rounded(length_between(first, last)) + " long" : "");
}

std::string step_in_words(const Event& step, const std::optional<Opened>& window)
{
    if (const auto* answered = step.as<Answered>()) {
        return input_in_words(answered->input, window);
    }
    if (step.as<Stopped>() != nullptr) {
        return step.line > 0 ? "It stood at line " + std::to_string(step.line) + "." : "It ended.";
    }
    return line_or_the_program(step.line) + " " + action_in_words(step) + ".";
}

std::string origin_in_words(const DrawnShape& standing)
{
    const int first = standing.first->line;
    // Typing changes an entry box too, while the program stands at any line.
    const int latest = standing.shape().style.box ? first : standing.latest->line;
    if (standing.shape().style.is_a_turtle) {
        return "This is the turtle itself.";
    }
    return with_a_capital(shape_in_words(standing.shape())) + ". " + line_or_the_program(first) +
           " drew it" +
           (latest != first && latest > 0 ? ", and line " + std::to_string(latest) + " changed it."
                                          : ".");
}

std::string calls_in_words(const Event& event)
{
    const std::vector<int> calls = event.state ? event.state->calls : std::vector<int>{};
    std::string words;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        if (index + 1 < most_calls_named || index + 1 == calls.size()) {
            words +=
                (index == 0 ? "Called from line " : ", from line ") + std::to_string(calls[index]);
        } else if (index + 1 == most_calls_named) {
            words += ", ...";
        }
    }
    return words.empty() ? "" : words + ".";
}

std::string length_in_figures(const Distance& distance)
{
    return apart_from(tidy(distance.length), 0);
}

std::string distance_in_words(const Distance& distance)
{
    const Shape& shape = distance.to.shape();
    const std::string name = named_by_its_line(distance.to);
    if (shape.form == Form::text || shape.form == Form::image) {
        return length_in_figures(distance) + " from the point that " + name + " is placed at";
    }
    const bool is_closed = shape.form != Form::line && name_of_shape(shape) != "point";
    const char* side = distance.is_inside ? " inside " : " outside ";
    std::string words = tidy(distance.length) == 0
                            ? (is_closed ? "on the edge of " : "on ") + name
                            : length_in_figures(distance) + (is_closed ? side : " from ") + name;
    if (distance.from_the_centre) {
        const double radius = std::abs(shape.size);
        words += ": " + apart_from(tidy(*distance.from_the_centre), radius) +
                 " from its centre, and its radius is " +
                 apart_from(radius, tidy(*distance.from_the_centre));
    }
    return words;
}

} // namespace hitlab
