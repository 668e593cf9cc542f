#include "gui/widgets/timeline_bar.h"

#include "gui/widgets/slider.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

TimelineEdit timeline_buttons(const TimelineBar& bar)
{
    const auto pressed = [](const char* name, Icon icon, const char* help, bool enabled) {
        const bool result = icon_button(name, icon, help, enabled);
        ImGui::SameLine(0, 0);
        return result;
    };
    TimelineEdit edit;
    if (pressed("first", Icon::first, "Go to the start (Home)", bar.cursor > bar.first)) {
        edit.cursor = bar.first;
    }
    if (pressed("back", Icon::back, "Step back (comma)", bar.cursor > bar.first)) {
        edit.cursor = bar.cursor - 1;
    }
    edit.pauses_or_plays = pressed("replay", bar.is_playing ? Icon::pause : Icon::play,
                                   "Play or pause (Ctrl+Enter)", bar.last > bar.first);
    edit.steps_forward =
        pressed("forward", Icon::forward, "Step forward (period)", bar.cursor < bar.last);
    if (pressed("last", Icon::last, "Go to the end (End)", bar.cursor < bar.last)) {
        edit.cursor = bar.last;
    }
    return edit;
}

} // namespace

TimelineEdit timeline_bar(const TimelineBar& bar)
{
    TimelineEdit edit = timeline_buttons(bar);
    const std::string last = std::to_string(bar.last);
    const float count_width = size_of(std::string(2 * last.size(), '0') + " of ").x;
    const bool is_wide = ImGui::GetContentRegionAvail().x > count_width + px(180);
    const float speed_width = is_wide ? px(84) : 0;

    ImGui::SameLine(0, px(6));
    const auto length = static_cast<double>(bar.last - bar.first);
    const double share = length == 0 ? 0 : static_cast<double>(bar.cursor - bar.first) / length;
    const float width = ImGui::GetContentRegionAvail().x - count_width - speed_width - px(16);
    if (const auto moved = track("scrubber", share, width, ImGui::GetFrameHeight())) {
        edit.cursor =
            bar.first + static_cast<std::size_t>(std::round(std::clamp(*moved, 0.0, 1.0) * length));
    }
    bar.after_the_track();
    ImGui::SameLine();
    label(std::to_string(bar.cursor) + " of " + last, Ink::faint);

    if (is_wide) {
        same_line_right(speed_width);
        edit.speed = choice("speed", bar.speeds, bar.speed, speed_width);
        tooltip(bar.speed_help);
    }
    return edit;
}

} // namespace hitlab::gui
