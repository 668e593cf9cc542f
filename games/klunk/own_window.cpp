#include "klunk/own_window.h"

#include "kit/bad_input.h"
#include "kit/number_text.h"
#include "klunk/drift.h"
#include "klunk/settings.h"

namespace hitlab::klunk {
namespace {

// In C++, 250/3 is 83.
std::string in_cpp(double value)
{
    std::string text = exact_or_fraction(value);
    if (text.find('/') != std::string::npos && text.find('.') == std::string::npos) {
        text.insert(text.find('/'), ".0");
    }
    return text;
}

Box written_edges(const Design& design)
{
    const Point centre = design.centre;
    return {written_edge(centre.x, -design.half_width), written_edge(centre.y, -design.half_height),
            written_edge(centre.x, design.half_width), written_edge(centre.y, design.half_height)};
}

std::string coord_arguments(const Settings& settings)
{
    const Box edge = written_edges(design_of(settings));
    return in_cpp(edge.left) + ", " + in_cpp(edge.top) + ", " + in_cpp(edge.right) + ", " +
           in_cpp(edge.bottom);
}

double half_between(Range edges, const std::string& what)
{
    const double half = divided(edges.to - edges.from, 2);
    if (const Range limits = setting::half_width.limits; half < limits.from || half > limits.to) {
        throw BadInput(what + " must be from " + exact(2 * limits.from) + " to " +
                       exact(2 * limits.to) + ", not " + rounded(2 * half, 9));
    }
    return half;
}

std::vector<Change> changes_for_coord(std::span<const double> arguments)
{
    const Range across{arguments[0], arguments[2]};
    const Range upright{arguments[3], arguments[1]};
    if (upright.to < upright.from) {
        throw BadInput("y points up in Hitlab, so the second number (top) must be greater than the "
                       "fourth (bottom)");
    }
    const double half_width = half_between(across, "right minus left");
    const double half_height = half_between(upright, "top minus bottom");
    return {{setting::half_width.id, half_width},
            {setting::half_height.id, half_height, half_height == half_width},
            {setting::centre_x.id, divided(across.from + across.to, 2)},
            {setting::centre_y.id, divided(upright.from + upright.to, 2)}};
}

std::string cpp_constants(const Settings& settings)
{
    const Design design = design_of(settings);
    const Box edge = written_edges(design);
    const auto constant = [](const std::string& name, double value) {
        return "const double " + name + " = " + in_cpp(value) + ";\n";
    };
    return "// For cwin.coord(LEFT, TOP, RIGHT, BOTTOM)\n" + constant("LEFT", edge.left) +
           constant("TOP", edge.top) + constant("RIGHT", edge.right) +
           constant("BOTTOM", edge.bottom) + constant("START_X", design.centre.x) +
           constant("START_Y", design.centre.y) + constant("STEP", design.step) +
           constant("RADIUS", design.radius);
}

// The window's sliders have a few fixed scales, so that their knobs seldom jump.
Parameter slider_for_half_size(double half_size)
{
    if (half_size <= 20) {
        return {.handy = {1, 25}, .notch = 0.5};
    }
    if (half_size < 100) {
        return {.handy = {2, 100}, .notch = 1};
    }
    return half_size < 500 ? setting::half_width : Parameter{.handy = {10, 1000}, .notch = 10};
}

} // namespace

const SettingsAsCode coord_call{.function = "cwin.coord",
                                .argument_names = "left, top, right, bottom",
                                .arguments = coord_arguments,
                                .changes = changes_for_coord,
                                .copy_label = "Copy as C++",
                                .constants = cpp_constants};

Parameter slider_for_window(Parameter setting, const Settings& settings)
{
    const Design design = design_of(settings);
    const double half_size = std::max(design.half_width, design.half_height);
    if (setting.id == setting::step.id || setting.id == setting::radius.id) {
        const double scale = tidy(round_step(half_size / setting::half_width.start));
        setting.notch = scale;
        setting.handy = {setting.held(scale), setting.held(setting.handy.to * scale)};
        return setting;
    }
    const Parameter scale = slider_for_half_size(half_size);
    const bool is_centre = setting.id == setting::centre_x.id || setting.id == setting::centre_y.id;
    setting.notch = scale.notch;
    setting.handy = is_centre ? Range{-scale.handy.to, scale.handy.to} : scale.handy;
    return setting;
}

} // namespace hitlab::klunk
