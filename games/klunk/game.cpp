#include "klunk/own_window.h"
#include "klunk/round.h"
#include "klunk/testing/assignment.h"

namespace hitlab {

Game THIS_GAME()
{
    using namespace klunk;
    return {.title = "Klunk",
            .how_to_play = "Move the circle to an edge with the arrow keys or the buttons.",
            .task = "Write a C++ program that starts a circle in the middle of the window and asks "
                    "for a direction, again and again. When the centre reaches an edge, it says "
                    "klunk! and exactly half of the circle shows. Choose your coordinates so that "
                    "edge to edge takes 3 to 10 moves.",
            .prompt = "Direction (up, down, left or right): ",
            .settings = {setting::half_width, setting::step, setting::radius, setting::half_height,
                         setting::centre_x, setting::centre_y},
            .actions = {{"up", Control::up}, // in the order of Direction
                        {"down", Control::down},
                        {"left", Control::left},
                        {"right", Control::right}},
            .outcomes = {outcome::ready, outcome::moved, outcome::klunk},
            .overlays = {overlay::distance, overlay::hidden, overlay::centres, overlay::trail},
            .checks = {check::crossing_moves, check::half_visible, check::corners},
            .mistakes = mistakes(),
            .rounds = rounds_of<KlunkRound>,
            .assignment = &assignment(),
            .fit_slider = slider_for_window,
            .as_code = &coord_call};
}

} // namespace hitlab
