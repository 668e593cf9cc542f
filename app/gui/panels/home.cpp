// The first screen: open your program, or play a game.

#include "core/model/open_assignment.h"
#include "core/programs/examples.h"
#include "gui/actions/file_actions.h"
#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr double widest_page = 1080;
constexpr double narrowest_for_two_columns = 760;
constexpr double between_columns = 48;
constexpr double usual_name_width = 94;
constexpr std::size_t recent_shown = 4;

void draw_drop_area(Workbench& bench)
{
    const ImVec2 size{ImGui::GetContentRegionAvail().x, px(220)};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + size.x, corner.y + size.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, end, colour(Ink::accent, 0.06), px(10));
    list.AddRect(corner, end, colour(Ink::accent, 0.55), px(10), 0, px(1.5));
    const auto write_centred = [&](std::string_view words, Font type, Ink ink, double row) {
        const UseFont font(type);
        write_at({std::floor(corner.x + (size.x - size_of(words).x) / 2), corner.y + px(row)},
                 words, colour(ink));
    };
    write_centred("Drop your program here", Font::title, Ink::text, 54);
    write_centred("turtle, graphics.py or ccc_win.h, or an assignment file", Font::body, Ink::faint,
                  88);

    const float width = button_width("Open my program...") + px(16);
    ImGui::SetCursorScreenPos({std::floor(corner.x + (size.x - width) / 2), corner.y + px(132)});
    if (button("Open my program...", Emphasis::primary, width)) {
        ask_for_a_program(bench);
    }
    tooltip("It runs on this computer, as if you had started it.");
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
}

// A name, and faint words beside it.
bool draw_file_row(std::string_view name, std::string_view about, float name_width)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool pressed = ImGui::Selectable("##file");
    name_widget(name);
    write_at(corner, name, colour(Ink::accent));
    const float start = std::max(name_width, size_of(name).x) + px(16);
    const UseFont font(Font::small);
    while (!about.empty() && start + size_of(about).x > width) { // the end of a path tells most
        about.remove_prefix(std::min(about.find_first_of("/\\", 1), about.size()));
    }
    write_at({corner.x + start, corner.y + px(2)}, about, colour(Ink::faint));
    return pressed;
}

void draw_recent(Workbench& bench)
{
    const RecentPrograms shown(bench.recent.begin(),
                               bench.recent.begin() + static_cast<std::ptrdiff_t>(std::min(
                                                          bench.recent.size(), recent_shown)));
    if (!shown.empty()) {
        section("Recent");
    }
    float name_width = px(usual_name_width);
    for (const RecentProgram& recent : shown) {
        name_width = std::max(name_width, size_of(name_of(recent.path.filename())).x);
    }
    for (const RecentProgram& recent : shown) {
        const IdScope id(name_of(recent.path));
        if (draw_file_row(name_of(recent.path.filename()), name_of(recent.path.parent_path()),
                          name_width)) {
            bench.attempt([&] { open_a_program(bench, recent.path); });
        }
    }
}

void draw_programs(Workbench& bench)
{
    text("Open your program", Ink::text, Font::title);
    text("Play it, wind it back, and point at any shape to see the line that drew it.", Ink::faint);
    gap(2);
    draw_drop_area(bench);
    if (bench.mode != Mode::presenter) { // they may be students'
        draw_recent(bench);
    }
    section("Examples");
    for (const ExampleProgram& example : example_programs()) {
        const IdScope id(example.name);
        if (draw_file_row(example.name, example.about, px(usual_name_width))) {
            bench.open_program(program_of(example, bench.games()));
        }
    }
}

void draw_games(Workbench& bench)
{
    text("Or play a game", Ink::text, Font::title);
    text("Every verdict explains itself.", Ink::faint);
    gap(2);
    for (const Game& game : bench.games()) {
        const IdScope id(game.id);
        const Card card(Ink::faint);
        label(game.title, Ink::text, Font::heading);
        same_line_right(button_width("Play"));
        if (button("Play")) {
            bench.switch_to(game);
        }
        name_widget("play " + std::string(game.id));
        text(game.how_to_play, Ink::faint);
    }
    section("Or try an assignment");
    for (const ExampleAssignment& example : example_assignments()) {
        const IdScope id(example.id);
        if (draw_file_row(example.name, example.about, px(usual_name_width))) {
            bench.show_assignment(open_assignment(example.id, bench.games()));
        }
    }
}

// As tall as what it holds.
void draw_column(const char* name, float width, const std::function<void()>& draw)
{
    ImGui::BeginChild(name, {width, 0}, ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AutoResizeY);
    draw();
    ImGui::EndChild();
}

} // namespace

void draw_home(Workbench& bench)
{
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float margin = std::max(px(24), std::floor((room.x - px(widest_page)) / 2));
    begin_region("home", room, {margin, std::clamp((room.y - px(560)) / 3, px(12), px(120))});
    const float width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
    const bool has_two_columns = width > px(narrowest_for_two_columns);
    const float first = has_two_columns ? std::floor((width - px(between_columns)) * 0.56F) : width;
    draw_column("programs", first, [&] { draw_programs(bench); });
    if (has_two_columns) {
        ImGui::SameLine(0, px(between_columns));
    }
    draw_column("games", has_two_columns ? width - first - px(between_columns) : width, [&] {
        draw_games(bench);
        gap(8);
        const IdScope id("notice");
        draw_notice(bench);
    });
    end_region();
}

} // namespace hitlab::gui
