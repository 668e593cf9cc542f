#pragma once

#include "kit/input.h"
#include "kit/verdict.h"

#include <span>

namespace hitlab {

enum class Starts { on, off };

// A drawing that explains the game and is no part of the assignment.
struct Overlay {
    std::string_view id;
    std::string_view label;
    std::string_view help;
    Starts starts = Starts::on;
};

// Every game has this one, and Hitlab draws it.
constexpr Overlay grid_overlay{"grid", "Coordinate grid", "The game's own x and y.", Starts::off};

// What a game needs for drawing, besides its own state.
struct Scene {
    std::span<const Verdict> past; // one for each input so far, oldest first
    std::optional<Input> aim;      // the input that the sliders are set to
    std::optional<Point> pointer;
    double progress = 1; // of the last input's animation, from 0 to 1
    std::vector<std::string_view> overlays;
    std::string_view hovered_code;  // the condition under the pointer in the Why panel
    bool predicting = false;        // `aim` is held back: show it, and not the last verdict's words
    bool mystery = false;           // draw nothing that tells how the rules decided
    std::span<const Verdict> right; // what `past` should be, beside a known mistake or a program

    // Green says that all is well, so a verdict that is wrong, or may be, is never good.
    Tone tone_of_past(std::size_t age = 0) const;
    bool shows(const Overlay& overlay) const;
    bool lights(std::string_view name) const; // does the hovered condition mention it?
    std::span<const Verdict> latest(std::size_t count) const;
};

// Something that can be dragged on the canvas.
struct Handle {
    std::string_view id;
    Point at;
    double half_size = 0; // of the square that can be picked up; 0 for a point
};

} // namespace hitlab
