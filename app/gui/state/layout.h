#pragma once

#include "gui/state/preferences.h"

namespace hitlab::gui {

// How the window is shared out, in points. The panels tile it, and give way before the canvas does.
struct GameLayout {
    double controls_width = 0; // 0: there is no room, and the settings become a tab
    double canvas_size = 0;
    double verdict_height = 0;
    bool verdict_under_canvas = false;
};

constexpr double top_bar_height = 43;
constexpr double stage_padding = 12;

GameLayout layout_for(Point window, Mode mode, double wanted_controls_width);
double canvas_size_for_a_program(Point window);

// Points for each of the window's own: the zoom, and big type for presenting.
double enlargement(Point window, Mode mode, double zoom);

} // namespace hitlab::gui
