#include "core/viewer/run_json.h"

#include "core/programs/wire.h"
#include "core/source/numbers_json.h"
#include "core/viewer/outlines.h"

namespace hitlab {
namespace {

Json colour_json(std::optional<Rgb> colour)
{
    return colour ? Json(as_hex(*colour)) : Json();
}

Json line_json(int line)
{
    return line > 0 ? Json(line) : Json();
}

Json tidy_number(double value)
{
    return json_number(std::abs(value) < 1e6 ? tidy(value) : value);
}

std::string_view ending_name(const RunState& state)
{
    constexpr std::array names{"finished",    "waiting", "error",  "limit",
                               "unsupported", "not_run", "running"};
    return state.waits_for_an_input() ? "waiting"
                                      : names.at(static_cast<std::size_t>(state.ending));
}

Json shape_json(const DrawnShape& standing)
{
    const Shape& shape = standing.shape();
    Json points = Json::array();
    for (const Point point : shape.points) {
        points.push_back(Json::array({tidy_number(point.x), tidy_number(point.y)}));
    }
    Json json = Json::object();
    json["form"] = form_names.at(static_cast<std::size_t>(shape.form));
    json["points"] = std::move(points);
    if (shape.form == Form::circle) {
        json["radius"] = tidy_number(shape.size);
    } else if (shape.form == Form::text) {
        json["text"] = shape.text;
    }
    json["colour"] = shape.form == Form::image ? Json() : colour_json(ink_of(shape));
    json["fill"] = colour_json(rgb_of(shape.fill));
    json["width"] = tidy_number(shape.style.width);
    json["line"] = line_json(standing.first->line);
    return json;
}

Json console_json(const ConsoleText& console, const RunState& state)
{
    Json lines = Json::array();
    for (const ConsoleLine& each : console.lines()) {
        if (!each.text.empty() || &each != &console.lines().back() ||
            !console.ends_with_a_prompt()) {
            lines.push_back({{"line", line_json(each.line)}, {"text", each.text}});
        }
    }
    if (!state.unfinished_line.empty()) {
        lines.push_back({{"line", nullptr}, {"text", state.unfinished_line}});
    }
    return lines;
}

} // namespace

std::string run_as_json(const Program& program, const RunState& state, const StillPicture& picture,
                        const ConsoleText& console)
{
    Json json{{"program", name_of(program.path)},
              {"library", program.library.name.empty() ? Json() : Json(program.library.name)},
              {"ending", ending_name(state)},
              {"error", nullptr},
              {"notes", state.notes},
              {"window", nullptr},
              {"console", console_json(console, state)},
              {"shapes", Json::array()},
              {"numbers", Json::array()},
              {"changed_numbers", changed_numbers_json(program.changed_numbers)}};
    for (const SourceNumber& number : numbers_in(program.source, program.language())) {
        json["numbers"].push_back(number_json(number, program.changed_numbers.value_of(number)));
    }
    if (state.has_a_problem()) {
        const std::string& explanation = state.explanation.words;
        json["error"] = {{"line", line_json(state.problem_line)},
                         {"message", state.problem},
                         {"explanation", explanation.empty() ? Json() : Json(explanation)}};
    }
    if (const std::optional<Opened>& window = picture.window) {
        json["window"] = {{"title", window->title},
                          {"width", json_number(window->size.x)},
                          {"height", json_number(window->size.y)},
                          {"background", as_hex(picture.background())}};
    }
    Json& shapes = json["shapes"];
    for (const DrawnShape& standing : picture.shapes) {
        if (is_ink(standing.shape())) {
            shapes.push_back(shape_json(standing));
        }
    }
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace hitlab
