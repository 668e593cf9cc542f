#include "gui/actions/commands.h"
#include "gui/panels/panels.h"
#include "gui/state/layout.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

void draw_menu(Workbench& bench, Menu menu, const char* title)
{
    const bool open = ImGui::BeginMenu(title);
    if (open) {
        for (const Command& command : commands()) {
            if (command.menu != menu) {
                continue;
            }
            if (command.place == Place::new_group) {
                ImGui::Separator();
            }
            if (ImGui::MenuItem(command.label, with_system_keys(command.keys_text).c_str(),
                                command.ticked(bench), command.enabled(bench))) {
                command.run(bench);
            }
            name_widget(command.label);
        }
        ImGui::EndMenu();
    }
    name_widget(title);
}

void draw_switcher(Workbench& bench, float room)
{
    float width = 0;
    std::vector<std::string> titles;
    for (const Game& game : bench.games()) {
        width += button_width(game.title) + px(4);
        titles.emplace_back(game.title);
    }
    if (width > room) {
        const auto current = static_cast<std::size_t>(&bench.game() - bench.games().data());
        if (const auto chosen = choice("Game", titles, current, std::min(room, px(170)))) {
            bench.switch_to(bench.games()[*chosen]);
        }
        return;
    }
    const float centred = (ImGui::GetWindowWidth() - width) / 2 - ImGui::GetCursorPosX();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::floor(std::clamp(centred, 0.0F, room - width)));
    for (std::size_t index = 0; index < titles.size(); ++index) {
        const IdScope id(index);
        const Game& game = bench.games()[index];
        if (button(game.title, &game == &bench.game() ? Emphasis::primary : Emphasis::plain)) {
            bench.switch_to(game);
        }
        ImGui::SameLine(0, px(4));
    }
}

} // namespace

void draw_top_bar(Workbench& bench)
{
    const float bottom = ImGui::GetCursorScreenPos().y;
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    ImGui::GetWindowDrawList()->AddLine({0, bottom - 1}, {ImGui::GetWindowWidth(), bottom - 1},
                                        look().palette.line);
    // An invisible first item sets the line that the rest of the bar stands on.
    ImGui::SetCursorPosY(std::floor((px(top_bar_height) - ImGui::GetFrameHeight()) / 2));
    ImGui::Dummy({0, ImGui::GetFrameHeight()});
    ImGui::AlignTextToFramePadding();
    draw_menu(bench, Menu::file, "File");
    draw_menu(bench, Menu::run, "Run");
    draw_menu(bench, Menu::view, "View");
    draw_menu(bench, Menu::help, "Help");
    ImGui::Dummy({px(4), 0});

    const bool presenting = bench.mode == Mode::presenter;
    const char* present = presenting ? "Leave" : "Present";
    const float right = button_width("Predict first") + button_width(present) + px(20);
    draw_switcher(
        bench, std::max(px(60), ImGui::GetWindowWidth() - ImGui::GetCursorPosX() - right - px(8)));

    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - right));
    if (button("Predict first", bench.predict_first ? Emphasis::primary : Emphasis::plain)) {
        bench.predict_first = !bench.predict_first;
    }
    tooltip("Hold each verdict back until you reveal it (Ctrl+P)");
    if (button(present)) {
        toggle_presenter(bench);
    }
    tooltip(presenting ? "Back to the workbench (F5 or Esc)" : "Full screen, in big type (F5)");
    ImGui::EndMenuBar();
}

} // namespace hitlab::gui
