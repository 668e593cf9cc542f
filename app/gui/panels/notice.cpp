#include "gui/actions/file_actions.h"
#include "gui/panels/panels.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {

void draw_notice(Workbench& bench)
{
    if (bench.notice) {
        const Notice notice = *bench.notice;
        const Card card(notice.tone == Tone::bad ? Ink::bad : Ink::accent);
        const float close = ImGui::GetFrameHeight();
        ImGui::PushTextWrapPos(ImGui::GetContentRegionAvail().x - close);
        ImGui::AlignTextToFramePadding();
        text(notice.text, notice.tone == Tone::bad ? Ink::bad : Ink::text);
        ImGui::PopTextWrapPos();
        same_line_right(close);
        if (icon_button("Dismiss", Icon::cross, "Dismiss")) {
            bench.notice.reset();
        }
    } else if (bench.last_runs.on_offer) {
        const Card card(Ink::accent);
        const std::vector<Scenario>& runs = bench.last_runs.runs;
        const bool is_one_game =
            !runs.empty() &&
            std::ranges::count(runs, runs.front().game, &Scenario::game) == std::ssize(runs);
        label("Go on with " +
              std::string(is_one_game ? runs.front().game->title : "your last games") + "?");
        same_line_if_it_fits(button_width("Restore") + button_width("No thanks") + px(8));
        if (button("Restore", Emphasis::primary)) {
            restore_last_runs(bench);
        }
        ImGui::SameLine();
        if (button("No thanks")) {
            bench.last_runs.on_offer = false;
        }
    }
}

// The notice's height is known from the frame before.
void draw_above_the_notice(Workbench& bench, const char* name, const std::function<void()>& draw)
{
    const ImGuiID height_id = ImGui::GetID("notice height");
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float notice_height = ImGui::GetStateStorage()->GetFloat(height_id);
    begin_region(name, {room.x, std::max(px(120), room.y - notice_height)}, {px(2), px(2)});
    draw();
    end_region();

    const float top = ImGui::GetCursorPosY();
    {
        const IdScope id("notice");
        draw_notice(bench);
    }
    if (bench.page() == Page::program) {
        draw_changed_numbers_card(bench);
    }
    ImGui::GetStateStorage()->SetFloat(height_id, ImGui::GetCursorPosY() - top);
}

} // namespace hitlab::gui
