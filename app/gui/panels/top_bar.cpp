#include "gui/actions/commands.h"
#include "gui/actions/number_actions.h"
#include "gui/panels/panels.h"
#include "gui/state/layout.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

void draw_menu(Workbench& bench, Menu menu, const char* title)
{
    const auto is_in_it = [&bench, menu](const Command& command) {
        return command.menu == menu && command.is_for(bench.page());
    };
    if (std::ranges::none_of(commands(), is_in_it)) {
        return;
    }
    const bool open = ImGui::BeginMenu(title);
    if (open) {
        for (const Command& command : commands()) {
            if (!is_in_it(command)) {
                continue;
            }
            if (command.grouping == Grouping::new_group) {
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

std::string title_of(Page page, const Workbench& bench)
{
    constexpr std::size_t longest_name = 24; // bytes
    if (page != Page::program) {
        return page == Page::wall ? "Class" : "Assignment";
    }
    const std::string name = bench.program()->session.name();
    return name.size() <= longest_name ? name : "My program";
}

// The pages in the order of their buttons.
std::vector<std::string> titles_of_the_pages(const Workbench& bench)
{
    std::vector<std::string> titles{"Home"};
    for (const Game& game : bench.games()) {
        titles.emplace_back(game.title);
    }
    for (const Page page : bench.open_pages()) {
        titles.push_back(title_of(page, bench));
    }
    return titles;
}

std::size_t index_of_the_page(const Workbench& bench)
{
    if (bench.page() == Page::game) {
        return 1 + static_cast<std::size_t>(&bench.game() - bench.games().data());
    }
    const std::vector<Page> open = bench.open_pages();
    const auto place =
        static_cast<std::size_t>(std::ranges::find(open, bench.page()) - open.begin());
    return bench.page() == Page::home ? 0 : 1 + bench.games().size() + place;
}

// For the page whose button stands beside it.
void draw_close_button(Workbench& bench)
{
    const Page last = bench.open_pages().back();
    const char* name = last == Page::program ? "Close my program"
                       : last == Page::wall  ? "Close the class"
                                             : "Close the assignment";
    if (!icon_button(name, Icon::cross, name)) {
        return;
    }
    if (last == Page::program) {
        ask_to_close(bench, Closing::program);
    } else {
        last == Page::wall ? bench.close_class() : bench.close_assignment();
    }
}

void draw_switcher(Workbench& bench, float room)
{
    const std::vector<std::string> titles = titles_of_the_pages(bench);
    const std::size_t current = index_of_the_page(bench);
    const float close = bench.open_pages().empty() ? 0 : ImGui::GetFrameHeight();
    float width = close;
    for (const std::string& title : titles) {
        width += button_width(title) + px(4);
    }
    if (width > room) {
        if (const auto chosen = choice("Game", titles, current, std::min(room, px(170)))) {
            bench.turn_to_button(*chosen);
        }
        return;
    }
    const float centred = (ImGui::GetWindowWidth() - width) / 2 - ImGui::GetCursorPosX();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::floor(std::clamp(centred, 0.0F, room - width)));
    for (std::size_t index = 0; index < titles.size(); ++index) {
        const IdScope id(index);
        if (button(titles[index], index == current ? Emphasis::primary : Emphasis::plain)) {
            bench.turn_to_button(index);
        }
        ImGui::SameLine(0, px(4));
    }
    if (close > 0) {
        draw_close_button(bench);
    }
}

void draw_program_buttons(OpenProgram& program)
{
    if (program.session.depends_on_the_seed()) {
        if (button("New seed")) {
            program.restart(random_seed());
        }
        tooltip("Start again with other random numbers (Ctrl+N)");
    } else {
        ImGui::Dummy({button_width("New seed"), 0});
    }
    if (button("Restart")) {
        program.restart(program.session.seed());
    }
    tooltip("Start again, with none of your clicks, keys and answers (Ctrl+R)");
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
    // The same room on every page, so that the buttons in the middle keep their places.
    const float of_a_program = button_width("New seed") + button_width("Restart") + px(8);
    const float right = of_a_program + button_width(present) + px(20);
    draw_switcher(
        bench, std::max(px(60), ImGui::GetWindowWidth() - ImGui::GetCursorPosX() - right - px(8)));

    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - right));
    if (bench.page() == Page::program) {
        draw_program_buttons(*bench.program());
    } else if (bench.page() == Page::game) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + of_a_program - button_width("Predict first"));
        if (button("Predict first", bench.predict_first ? Emphasis::primary : Emphasis::plain)) {
            bench.predict_first = !bench.predict_first;
        }
        tooltip("Hold each verdict back until you reveal it (Ctrl+P)");
    } else {
        ImGui::Dummy({of_a_program, 0});
    }
    if (button(present)) {
        toggle_presenter(bench);
    }
    tooltip(presenting ? "Back to the workbench (F5 or Esc)" : "Full screen, in big type (F5)");
    ImGui::EndMenuBar();
}

} // namespace hitlab::gui
