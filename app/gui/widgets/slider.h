#pragma once

#include "kit/parameter.h"

#include <optional>

namespace hitlab::gui {

constexpr double fine_pace = 0.1; // of a drag, while Shift is held

enum class Reset { offered, none }; // offer it for a setting that has been changed

struct SliderEdit {
    std::optional<double> value; // always within the parameter's limits
    std::string complaint;       // about something typed that was refused or held to the limits
    bool resets = false;
};

struct SliderRow {
    std::string id;
    std::string label;
    std::string unit;
    std::string help;
    std::string reset_help; // empty while there is nothing to reset
    double value = 0;
    Range range;
    double knob = value; // where it stands in the range
};

// What a person did with a row in this frame.
struct SliderUse {
    std::optional<std::string> typed;
    int steps = 0;                 // by Up and Down in its field
    std::optional<double> dragged; // to this value, which may lie beyond either end
    bool resets = false;
};

// A label, a field to type in, the unit and a reset above a slider. ImGui's own slider is not used:
// it lets NaN through, cannot wrap round and does not read numbers as the rest of Hitlab does.
SliderUse slider_row(const SliderRow& row, float width);
SliderEdit parameter_row(const Parameter& parameter, double value, Reset reset, float width);

// A field that shows `shown`. It gives what was typed, once an edit is finished.
std::optional<std::string> text_field(std::string_view name, const std::string& shown, float width);

// A bare track with its knob at `share`, from 0 to 1. While it is dragged it gives the new share,
// which may lie beyond either end.
std::optional<double> track(std::string_view name, double share, float width, float height);
float x_on_track(double share); // where the knob would stand on the track that was just drawn

} // namespace hitlab::gui
