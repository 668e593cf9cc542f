#include "core/assignments/case_table.h"

#include "core/files/toml_keys.h"
#include "core/pictures/colour_names.h"
#include "core/pictures/window_places.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

// In the order of Form, and then a row of straight lines that each start where the last one ends.
const Names forms_in_a_file{"line", "polygon", "rectangle", "oval", "circle", "text", "strokes"};
const Names anchor_names{"centre", "top_left", "bottom_left", "bottom", "bottom_right"};
constexpr std::size_t strokes_form = 6;
constexpr std::size_t points_on_a_line = 40;
constexpr double largest_figure = 1e9;

double figure_of(const toml::node& node, std::string_view key)
{
    const double figure = number_of(node, key);
    if (!(std::abs(figure) <= largest_figure)) {
        throw BadInput(std::string(key) + " is too large");
    }
    return figure;
}

const toml::array& list_of(const toml::node& node, std::string_view key)
{
    if (!node.is_array()) {
        throw BadInput(std::string(key) + " must be a list in square brackets");
    }
    return *node.as_array();
}

std::vector<Point> points_in(const TomlKeys& keys, std::string_view key, std::size_t fewest)
{
    std::vector<Point> points;
    keys.node(key, [&](const toml::node& node) {
        const toml::array& list = list_of(node, key);
        if (list.size() % 2 == 1) {
            throw BadInput(std::string(key) + " needs an x and a y for each point");
        }
        for (std::size_t index = 0; index < list.size(); index += 2) {
            points.push_back({figure_of(list[index], key), figure_of(list[index + 1], key)});
        }
    });
    if (points.size() < fewest) {
        throw BadInput(std::string(key) + " needs at least " + std::to_string(2 * fewest) +
                       " numbers");
    }
    return points;
}

void read_colour(const TomlKeys& keys, std::string_view key, std::string& colour)
{
    keys.text(key, [&](const std::string& name) {
        if (!name.empty() && name != "none" && !rgb_of(name)) {
            throw BadInput("there is no colour called " + in_quotes(name));
        }
        colour = name;
    });
}

Opened read_window(const toml::node& node)
{
    const TomlKeys keys(node, "key", {"size", "corners", "background"});
    const std::vector<Point> corners = points_in(keys, "corners", 2);
    Opened window{"", points_in(keys, "size", 1)[0], corners[0], corners[1]};
    read_colour(keys, "background", window.background);
    if (std::max(window.size.x, window.size.y) > largest_model_window) {
        throw BadInput("a window is limited to 2,500 pixels a side");
    }
    return with_nonzero_size(window);
}

void read_shape(const toml::node& node, Sketch& sketch)
{
    const TomlKeys keys(
        node, "key",
        {"form", "points", "size", "text", "colour", "fill", "width", "round", "anchor"});
    std::size_t form = 0;
    keys.text("form", [&](const std::string& name) {
        form = index_of_name("form", name, forms_in_a_file);
    });
    Shape shape{form == strokes_form ? Form::line : static_cast<Form>(form)};
    const bool has_one_point =
        shape.form == Form::circle || shape.form == Form::text || shape.form == Form::polygon;
    shape.points = points_in(keys, "points", has_one_point ? 1 : 2);
    keys.node("size", [&](const toml::node& value) { shape.size = figure_of(value, "size"); });
    keys.node("width",
              [&](const toml::node& value) { shape.style.width = figure_of(value, "width"); });
    keys.text("text", [&](const std::string& text) { shape.text = text; });
    keys.flag("round", [&](bool is_round) { shape.style.is_round = is_round; });
    keys.text("anchor", [&](const std::string& name) {
        shape.style.lettering.anchor =
            static_cast<Anchor>(index_of_name("anchor", name, anchor_names));
    });
    read_colour(keys, "colour", shape.colour);
    read_colour(keys, "fill", shape.fill);
    if (form != strokes_form) {
        sketch.shapes.push_back({shape, 0, sketch.shapes.size()});
        return;
    }
    const std::vector<Point> corners = shape.points;
    for (std::size_t index = 1; index < corners.size(); ++index) {
        shape.points = {corners[index - 1], corners[index]};
        sketch.shapes.push_back({shape, 0, sketch.shapes.size()});
    }
}

PrintedLine read_printed_line(const toml::node& node)
{
    if (!node.is_table()) {
        return {text_of(node, "each of prints")};
    }
    PrintedLine line{.role = Printed::prompt};
    TomlKeys(node, "key", {"prompt"}).text("prompt", [&](const std::string& text) {
        line.text = text;
    });
    return line;
}

// To a thousandth of a pixel.
int decimals_for(const Opened& window)
{
    const double pixels_in_a_unit =
        std::max(window.size.x / std::abs(window.bottom_right.x - window.top_left.x),
                 window.size.y / std::abs(window.bottom_right.y - window.top_left.y));
    return static_cast<int>(std::clamp(std::ceil(std::log10(pixels_in_a_unit * 500)), 0.0, 12.0));
}

std::string points_toml(std::span<const Point> points, int decimals)
{
    const auto figure = [decimals](double value) {
        return rounded(std::clamp(value, -largest_figure, largest_figure), decimals);
    };
    std::string text;
    for (std::size_t index = 0; index < points.size(); ++index) {
        text += index == 0 ? "" : index % points_on_a_line == 0 ? ",\n        " : ", ";
        text += figure(points[index].x) + "," + figure(points[index].y);
    }
    return "[" + text + "]";
}

// All but its form and its points.
std::string look_toml(const Shape& shape, int decimals)
{
    std::string text;
    const auto add = [&text](const char* key, bool is_needed, const std::string& value) {
        text += is_needed ? std::string(key) + " = " + value + ", " : "";
    };
    const Style& style = shape.style;
    add("text", !shape.text.empty(), toml_text(shape.text));
    add("size", shape.size != 0, rounded(shape.size, decimals));
    add("anchor", style.lettering.anchor != Anchor::centre,
        toml_text(anchor_names[static_cast<std::size_t>(style.lettering.anchor)]));
    add("colour", !shape.colour.empty(), toml_text(shape.colour));
    add("fill", !shape.fill.empty(), toml_text(shape.fill));
    add("width", style.width != 1, rounded(style.width, 3));
    add("round", style.is_round, "true");
    return text;
}

std::string sketch_toml(const Sketch& sketch)
{
    const Opened& window = sketch.window.value();
    const int decimals = decimals_for(window);
    const auto is_a_stroke = [](const Shape& shape) {
        return shape.form == Form::line && shape.points.size() == 2;
    };
    std::string shapes;
    for (auto each = sketch.shapes.begin(); each != sketch.shapes.end();) {
        const Shape& first = each++->shape;
        const std::string look = look_toml(first, decimals);
        std::vector<Point> points = first.points;
        for (; is_a_stroke(first) && each != sketch.shapes.end() && is_a_stroke(each->shape) &&
               each->shape.points[0] == points.back() && look_toml(each->shape, decimals) == look;
             ++each) {
            points.push_back(each->shape.points[1]);
        }
        const std::size_t form = points.size() > first.points.size()
                                     ? strokes_form
                                     : static_cast<std::size_t>(first.form);
        shapes += "    { form = " + toml_text(forms_in_a_file.at(form)) + ", " + look +
                  "points = " + points_toml(points, decimals) + " },\n";
    }
    return "window = { size = " + points_toml({&window.size, 1}, 0) + ", corners = " +
           points_toml(std::array{window.top_left, window.bottom_right}, decimals) +
           ", background = " + toml_text(window.background) + " }\nshapes = [\n" + shapes + "]\n";
}

} // namespace

ModelCase read_case(const toml::node& table)
{
    const TomlKeys keys(table, "key", {"inputs", "prints", "window", "shapes"});
    ModelCase one;
    Sketch& sketch = one.results.sketch;
    const auto for_each_of = [&keys](std::string_view key, const auto& read) {
        keys.node(key, [&](const toml::node& node) {
            for (const toml::node& item : list_of(node, key)) {
                at_line_of(item, [&] { read(item); });
            }
        });
    };
    keys.each_text("inputs", [&](const std::string& line) { one.inputs.push_back(line); });
    for_each_of("prints", [&](const toml::node& item) {
        one.results.printed.push_back(read_printed_line(item));
    });
    keys.node("window", [&](const toml::node& node) { sketch.window = read_window(node); });
    for_each_of("shapes", [&](const toml::node& item) { read_shape(item, sketch); });
    if (!sketch.window && !sketch.shapes.empty()) {
        throw BadInput("a case with shapes needs a window");
    }
    return one;
}

std::string case_toml(const ModelCase& one)
{
    std::string inputs;
    for (const std::string& input : one.inputs) {
        inputs += (inputs.empty() ? "" : ", ") + toml_text(input);
    }
    std::string prints;
    for (const PrintedLine& line : one.results.printed) {
        const std::string text = toml_text(line.text);
        prints +=
            "\n    " + (line.role == Printed::prompt ? "{ prompt = " + text + " }" : text) + ",";
    }
    return "[[case]]\ninputs = [" + inputs + "]\nprints = [" + prints +
           (prints.empty() ? "" : "\n") + "]\n" +
           (one.results.sketch.window ? sketch_toml(one.results.sketch) : "");
}

} // namespace hitlab
