#include "gui/actions/commands.h"
#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {
namespace {

struct KeyHelp {
    std::string_view keys;
    std::string_view does;
};

std::vector<KeyHelp> all_keys(Page page)
{
    std::vector<KeyHelp> keys{{"Enter, Space", "Start, play the aim, or reveal"},
                              {"Arrow keys", "Move, or aim (finely with Shift)"},
                              {"A letter", "Pick that choice, or that move"},
                              {"Shift+drag", "Move a slider finely"},
                              {"Ctrl+1, 2, 3", "Switch game"},
                              {"Tab, Shift+Tab", "Go to the next or last control"},
                              {"Space", "Press the control with the focus"},
                              {"Esc", "Drop the focus, or stop presenting"},
                              {"Period, B", "Presenting: blank the screen"},
                              {"Right, Left", "Presenting: turn the steps"},
                              {"Alt", "Go to the menus"}};
    if (page != Page::game) {
        keys = {
            {"Shift+drag", "Change a number finely"},
            {"Page Up, Down", page == Page::program ? "Step back or forward" : "Scroll the wall"},
            {"Period, B", "Presenting: blank the screen"},
            {"Ctrl+1, 2, 3...", "Go to a game, or your program"},
            {"Alt", "Go to the menus"}};
    }
    for (const Command& command : commands()) {
        if (!command.keys.empty() && command.is_for(page)) {
            keys.push_back({command.keys_text, command.label});
        }
    }
    return keys;
}

} // namespace

void draw_help(Workbench& bench)
{
    if (std::exchange(bench.dialogs.wants_help, false)) {
        ImGui::OpenPopup("Keys and tips");
    }
    if (!begin_dialog("Keys and tips", {760, bench.page() == Page::game ? 590.0F : 480.0F})) {
        return;
    }
    const ImVec2 room = ImGui::GetContentRegionAvail();
    begin_region("keys", {room.x, room.y - ImGui::GetFrameHeightWithSpacing()}, {0, 0});
    if (bench.page() == Page::game) {
        text(bench.game().how_to_play);
        text("Why shows the code that judged your last input. Moving a setting replays your run "
             "under the new value. Everything can be undone.",
             Ink::faint);
    } else {
        text("Drop your program on this window. Each time that you save it, it is played again. "
             "Drag any of its numbers to see what that does.");
        text(
            "Point at a shape to see its line and its variables, or at a line to see what it drew. "
            "While your program listens for keys, only F1, F5 and those with Ctrl are Hitlab's.",
            Ink::faint);
    }
    ImGui::Separator();

    const std::vector<KeyHelp> keys = all_keys(bench.page());
    const std::size_t pairs = room.x > px(640) ? 2 : 1;
    const std::size_t rows = (keys.size() + pairs - 1) / pairs;
    if (ImGui::BeginTable("keys", static_cast<int>(2 * pairs), ImGuiTableFlags_NoSavedSettings)) {
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, px(108));
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
        }
        for (std::size_t cell = 0; cell < rows * pairs; ++cell) {
            const std::size_t index = cell / pairs + cell % pairs * rows;
            const KeyHelp key = index < keys.size() ? keys[index] : KeyHelp{};
            ImGui::TableNextColumn();
            text(with_system_keys(key.keys), Ink::text, Font::strong);
            ImGui::TableNextColumn();
            text(key.does);
        }
        ImGui::EndTable();
    }
    end_region();

    const bool by_key =
        ImGui::IsKeyPressed(ImGuiKey_Escape) || ImGui::IsKeyPressed(ImGuiKey_F1, false);
    if (button("Close", Emphasis::primary) || (by_key && !ImGui::IsWindowAppearing())) {
        ImGui::CloseCurrentPopup();
    }
    same_line_right(size_of("Hitlab " HITLAB_VERSION).x);
    label("Hitlab " HITLAB_VERSION, Ink::faint);
    ImGui::EndPopup();
}

} // namespace hitlab::gui
