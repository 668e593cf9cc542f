#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

#include <cmath>

namespace hitlab::gui {
namespace {

void draw_title_row(Workbench& bench)
{
    const bool is_dealt = bench.game().deal == Deal::random;
    const float buttons =
        button_width("Restart") + (is_dealt ? button_width("New board") + px(8) : 0);
    label(bench.game().window_title, Ink::text, Font::heading);
    same_line_right(buttons);
    ImGui::BeginDisabled(bench.timeline().inputs().empty());
    if (button("Restart")) {
        bench.session().restart(bench.view().seed());
    }
    ImGui::EndDisabled();
    tooltip("Start again with the same settings. It can be undone. (Ctrl+R)");
    if (is_dealt) {
        ImGui::SameLine();
        if (button("New board")) {
            bench.session().restart(random_seed());
        }
        tooltip("Start again with a new seed (Ctrl+N)");
    }
}

std::string extent_of(Box area)
{
    const std::string across = "from " + rounded(area.left) + " to " + rounded(area.right);
    const std::string upright = "from " + rounded(area.bottom) + " to " + rounded(area.top);
    return across == upright ? "x and y " + across : "x " + across + ", y " + upright;
}

void draw_status_row(Workbench& bench)
{
    std::string status;
    const bool at_the_end = bench.timeline().at_end();
    if (const auto start = bench.view().clock_start) {
        // Whole seconds, so that a running clock costs one frame a second.
        const double seconds =
            (at_the_end ? bench.session().times().now : last_time(bench.timeline().played())) -
            *start;
        status = rounded(std::floor(seconds)) + " s     ";
        if (at_the_end) {
            bench.wake_at(bench.now() + 1.01 - (seconds - std::floor(seconds)));
        }
    }
    if (bench.game().deal == Deal::random && bench.view().any_click_will.empty()) {
        status += "seed " + std::to_string(bench.view().seed());
    }

    const Box area = bench.view().round->coordinates().area;
    const int decimals = area.right - area.left < 100 ? 2 : 1;
    const std::string place = bench.frame.pointer
                                  ? "x " + rounded(bench.frame.pointer->x, decimals) + "    y " +
                                        rounded(bench.frame.pointer->y, decimals)
                                  : extent_of(area);
    const UseFont font(Font::small);
    text(place, bench.frame.pointer ? Ink::text : Ink::faint, Font::small);
    if (!status.empty()) {
        same_line_right(size_of(status).x + 1);
        text(status, Ink::faint, Font::small);
    }
}

} // namespace

void draw_stage(Workbench& bench, float canvas_size)
{
    draw_title_row(bench);
    draw_canvas(bench, canvas_size);
    draw_status_row(bench);
    draw_timeline(bench);
}

} // namespace hitlab::gui
