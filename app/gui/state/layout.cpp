#include "gui/state/layout.h"

#include "kit/canvas.h"

#include <algorithm>
#include <cmath>

namespace hitlab::gui {
namespace {

constexpr double narrowest_side = 330;
constexpr double comfortable_side = 430;
constexpr double around_canvas = 112; // its title above, its status line and the timeline below
constexpr double small_verdict = 138;
constexpr double large_verdict = 220;
constexpr Point smallest_workbench{640, 420};
constexpr Point presenter_page{980, 552}; // the room that presenting is laid out for

// The canvas has its natural size until the controls and the side column both have ample room.
// Then it takes what is left, in steps, so that resizing the window does not make it shiver.
double largest_canvas(double window_width, double height)
{
    constexpr double ample_panels = 880;
    constexpr double step = 50;
    const double room = std::min(window_width - ample_panels - 2 * stage_padding, height);
    return std::max(Canvas::points, std::floor(room / step) * step);
}

} // namespace

GameLayout layout_for(Point window, Mode mode, double wanted_controls_width)
{
    const double height = window.y - top_bar_height;
    const bool presenting = mode == Mode::presenter;
    const double tallest = presenting ? height - 2 * stage_padding : height - around_canvas;
    const double widest =
        presenting ? std::max(window.x / 2, window.x - 2 * stage_padding - comfortable_side)
                   : window.x - 2 * stage_padding - narrowest_side;

    GameLayout layout{.verdict_height = small_verdict};
    layout.canvas_size = std::max(50.0, std::min(tallest, widest));
    if (presenting) {
        layout.verdict_height = std::clamp(height * 0.22, 104.0, large_verdict);
        return layout;
    }

    layout.canvas_size = std::min(layout.canvas_size, largest_canvas(window.x, tallest));
    layout.verdict_height = std::clamp(height * 0.19, small_verdict, large_verdict);
    const double stage_width = layout.canvas_size + 2 * stage_padding;
    const double spare_width = window.x - stage_width - comfortable_side;
    if (spare_width >= controls_width_limits.from) {
        layout.controls_width = std::min(wanted_controls_width, spare_width);
    }
    if (tallest - layout.canvas_size >= large_verdict + 2 * stage_padding) {
        layout.verdict_under_canvas = true;
        layout.verdict_height = large_verdict;
    }
    return layout;
}

double canvas_size_for_a_program(Point window)
{
    constexpr double around_it = 120;    // its title, the timeline and the smallest console
    constexpr double more_console = 100; // before the canvas grows
    const double tallest = window.y - top_bar_height - around_it;
    const double room = std::min(tallest, window.x - 2 * stage_padding - narrowest_side);
    return std::clamp(room, 50.0, largest_canvas(window.x, tallest - more_console));
}

double enlargement(Point window, Mode mode, double zoom)
{
    if (mode == Mode::classic) {
        return 1;
    }
    const double big_type = std::min(window.x / presenter_page.x, window.y / presenter_page.y);
    const double wanted = zoom / 100 * (mode == Mode::presenter ? std::max(1.0, big_type) : 1);
    const double most = std::min(window.x / smallest_workbench.x, window.y / smallest_workbench.y);
    return std::max(0.5, std::min(wanted, most));
}

} // namespace hitlab::gui
