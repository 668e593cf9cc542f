#include "gui/panels/panels.h"
#include "gui/widgets/slider.h"
#include "gui/widgets/timeline_bar.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

constexpr std::array<double, 5> speeds{0.5, 1, 4, 20, 200};
const std::vector<std::string> speed_names{"0.5/s", "1/s", "4/s", "20/s", "200/s"};

void draw_undo_and_redo(GameSession& session)
{
    if (icon_button("undo", Icon::undo, "Undo (Ctrl+Z)", session.timeline().can_undo())) {
        session.undo();
    }
    ImGui::SameLine(0, 0);
    if (icon_button("redo", Icon::redo, "Redo (Ctrl+Y)", session.timeline().can_redo())) {
        session.redo();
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

// It keeps its room while it is empty, so that nothing moves when it appears.
void draw_timeline(Workbench& bench)
{
    GameSession& session = bench.session();
    const Timeline& timeline = session.timeline();
    if (timeline.inputs().empty() && !timeline.can_undo() && !timeline.can_redo()) {
        ImGui::Dummy({0, ImGui::GetFrameHeight()});
        return;
    }
    ImGui::BeginDisabled(session.is_asking() && session.is_holding());
    draw_undo_and_redo(session);
    if (!timeline.inputs().empty()) {
        ImGui::SameLine(0, px(8));
        const auto speed = std::ranges::find(speeds, session.replay_speed) - speeds.begin();
        const TimelineEdit edit = timeline_bar(
            {0, timeline.cursor(), timeline.inputs().size(), session.is_replaying(), speed_names,
             static_cast<std::size_t>(speed), "Replay speed, in inputs a second",
             [&bench] { mark_first_difference(bench); }});
        if (edit.cursor) {
            session.seek(*edit.cursor);
        } else if (edit.steps_forward) {
            session.step_forward();
        } else if (edit.pauses_or_plays) {
            session.toggle_replay();
        } else if (edit.speed) {
            session.replay_speed = speeds.at(*edit.speed);
        }
    }
    ImGui::EndDisabled();
}

} // namespace hitlab::gui
