#pragma once

#include "kit/parameter.h"

#include <array>

namespace hitlab {

// What plays an action in the window, besides its button and its first letter.
enum class Control {
    sliders, // one for each value
    click,   // a click on the canvas; the values are x and y, and the input carries its time
    up,
    down,
    left,
    right,
};

// Something that a player can do, such as `fire ANGLE FORCE`.
struct Action {
    std::string_view id;
    Control control = Control::sliders;
    std::vector<Parameter> values;
};

// One move, in the game's own coordinates.
struct Input {
    static constexpr std::size_t most_values = 4;

    std::size_t action = 0; // an index into the game's actions
    std::array<double, most_values> values{};
    double seconds = 0; // on the run's clock

    Point point() const { return {values[0], values[1]}; }
    bool operator==(const Input&) const = default;
};

// The action `click X Y [SECONDS]` on a canvas that shows `area`.
Action click_action(Box area);

} // namespace hitlab
