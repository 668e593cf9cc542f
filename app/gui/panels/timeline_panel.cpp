#include "gui/panels/panels.h"
#include "gui/widgets/slider.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr std::array<double, 5> speeds{0.5, 1, 4, 20, 200};
const std::vector<std::string> speed_names{"0.5/s", "1/s", "4/s", "20/s", "200/s"};

void draw_buttons(Workbench& bench)
{
    const Timeline& timeline = bench.timeline();
    const std::size_t cursor = timeline.cursor();
    const std::size_t length = timeline.inputs().size();
    const auto pressed = [](const char* name, Icon icon, const char* help, bool enabled) {
        const bool result = icon_button(name, icon, help, enabled);
        ImGui::SameLine(0, 0);
        return result;
    };
    if (pressed("undo", Icon::undo, "Undo (Ctrl+Z)", timeline.can_undo())) {
        bench.session().undo();
    }
    if (pressed("redo", Icon::redo, "Redo (Ctrl+Y)", timeline.can_redo())) {
        bench.session().redo();
    }
    ImGui::SameLine(0, px(8));
    if (pressed("first", Icon::first, "Go to the start (Home)", cursor > 0)) {
        bench.session().seek(0);
    }
    if (pressed("back", Icon::back, "Step back (comma)", cursor > 0)) {
        bench.session().seek(cursor - 1);
    }
    if (pressed("replay", bench.session().is_replaying() ? Icon::pause : Icon::play,
                "Replay or pause (Ctrl+Enter)", length > 0)) {
        bench.session().toggle_replay();
    }
    if (pressed("forward", Icon::forward, "Step forward (period)", cursor < length)) {
        bench.session().step_forward();
    }
    if (pressed("last", Icon::last, "Go to the end (End)", cursor < length)) {
        bench.session().seek(length);
    }
}

// Over the scrubber that was just drawn.
void mark_first_difference(const Workbench& bench)
{
    const std::optional<std::size_t> difference = bench.view().first_difference;
    if (!difference) {
        tooltip("Drag to move through the run");
        return;
    }
    const ImVec2 first = ImGui::GetItemRectMin();
    const float x = x_on_track(static_cast<double>(*difference + 1) /
                               static_cast<double>(bench.timeline().inputs().size()));
    ImGui::GetWindowDrawList()->AddTriangleFilled({x - px(6), first.y - px(2)},
                                                  {x + px(6), first.y - px(2)},
                                                  {x, first.y + px(7)}, colour(Ink::ghost));
    name_widget("first difference");
    tooltip("It first differs from the right rules at input " + std::to_string(*difference + 1));
}

} // namespace

void draw_timeline(Workbench& bench)
{
    ImGui::BeginDisabled(bench.session().is_asking() && bench.session().is_holding());
    draw_buttons(bench);

    const std::size_t length = bench.timeline().inputs().size();
    const auto total = static_cast<double>(length);
    const std::string count =
        std::to_string(bench.timeline().cursor()) + " of " + std::to_string(length);
    const float count_width =
        size_of(std::string(2 * std::to_string(length).size(), '0') + " of ").x;
    const bool is_wide = ImGui::GetContentRegionAvail().x > px(220);
    const float speed_width = is_wide ? px(84) : 0;

    ImGui::SameLine(0, px(6));
    const double share = length == 0 ? 0 : static_cast<double>(bench.timeline().cursor()) / total;
    const float width = ImGui::GetContentRegionAvail().x - count_width - speed_width - px(16);
    if (const auto moved = track("scrubber", share, width, ImGui::GetFrameHeight())) {
        bench.session().seek(
            static_cast<std::size_t>(std::round(std::clamp(*moved, 0.0, 1.0) * total)));
    }
    mark_first_difference(bench);
    ImGui::SameLine();
    label(count, Ink::faint);

    if (is_wide) {
        same_line_right(speed_width);
        const auto current =
            std::find(speeds.begin(), speeds.end(), bench.session().replay_speed) - speeds.begin();
        if (const auto chosen =
                choice("speed", speed_names, static_cast<std::size_t>(current), speed_width)) {
            bench.session().replay_speed = speeds.at(*chosen);
        }
        tooltip("Replay speed, in inputs a second");
    }
    ImGui::EndDisabled();
}

} // namespace hitlab::gui
