#pragma once

#include "kit/scene.h"

namespace hitlab::gui {

// What one panel tells another, for this frame and the next. None of it is part of a run.
struct FrameNotes {
    Point canvas_corner;
    double canvas_size = 0;
    std::optional<Point> pointer;                  // in the game's coordinates
    std::optional<std::uint64_t> pointer_moved_at; // the timeline's revision then
    std::optional<Handle> dragged;
    Settings settings_before_drag; // which the sliders take their scales from
    std::string_view hovered_code;
    bool is_pressing_a_programs_window = false; // which leaves it the keys
    bool has_a_popup = false;
    std::optional<Point> pointer_at_last_press; // on the screen, until it has left that place
    Point window_size;
    std::optional<double> pointer_at_rest_since; // set until it moves in this window size
};

} // namespace hitlab::gui
