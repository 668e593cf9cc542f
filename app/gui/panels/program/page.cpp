#include "gui/panels/classes/classes.h"
#include "gui/panels/panels.h"
#include "gui/panels/program/program.h"
#include "gui/state/layout.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

void draw_program_overlays(Workbench& bench)
{
    OpenProgram& program = *bench.program();
    for (const Overlay& overlay : program.overlays()) {
        if (checkbox(overlay.label, program.shows(overlay))) {
            program.toggle(overlay);
        }
        ImGui::Indent(px(25));
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(5));
        text(overlay.id == grid_overlay.id ? "The program's own x and y." : overlay.help,
             Ink::faint, Font::small);
        ImGui::Unindent(px(25));
    }
}

struct PageTab {
    ProgramTab tab;
    const char* title;
    void (*draw)(Workbench&);
};

std::vector<PageTab> tabs_that_apply(const OpenProgram& program, bool has_a_column_of_numbers)
{
    std::vector<PageTab> tabs{{ProgramTab::code, "Code", draw_code_tab},
                              {ProgramTab::tests, "Tests", draw_program_tests}};
    if (has_numbers(program) && !has_a_column_of_numbers) {
        tabs.push_back({ProgramTab::numbers, "Numbers", draw_numbers});
    }
    const Game* game = program.session.assignment();
    if (game != nullptr && !game->assignment->findings.empty()) {
        tabs.push_back({ProgramTab::map, "Map", draw_program_map});
    }
    if (!program.has_only_a_console()) {
        tabs.push_back({ProgramTab::overlays, "Overlays", draw_program_overlays});
    }
    return tabs;
}

PageTab draw_program_tab_bar(OpenProgram& program, std::span<const PageTab> tabs)
{
    const ProgramTab wanted = program.tab.value_or(
        program.session.assignment() != nullptr ? ProgramTab::tests : ProgramTab::code);
    std::vector<const char*> titles;
    std::size_t open = 0;
    for (const PageTab& each : tabs) {
        open = each.tab == wanted ? titles.size() : open;
        titles.push_back(each.title);
    }
    if (const std::optional<std::size_t> clicked = tab_bar(titles, open)) {
        program.tab = tabs[*clicked].tab;
    }
    return tabs[open];
}

void draw_picture_column(Workbench& bench, float canvas_size, float height)
{
    OpenProgram& program = *bench.program();
    const float padding = px(stage_padding);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{canvas_size + 2 * padding, height};
    begin_region("stage", size, {padding, px(5)}, no_scrolling);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(4));
    if (program.has_only_a_console()) {
        bench.frame.canvas_corner = {corner.x, corner.y};
        bench.frame.canvas_size = 0;
        gap(2);
    } else {
        draw_window_title(program);
        draw_program_canvas(bench, canvas_size);
    }
    draw_program_timeline(program.session.live);
    ImGui::PopStyleVar();
    draw_console(program, {canvas_size, ImGui::GetContentRegionAvail().y - px(3)});
    end_region();
    end_stage_column(bench, corner);
}

void draw_text_column(Workbench& bench, std::span<const PageTab> tabs, float height)
{
    OpenProgram& program = *bench.program();
    begin_region("side", {ImGui::GetContentRegionAvail().x, height}, {px(14), px(10)});
    const Game* game = program.session.assignment();
    if (const Model* model = model_of(program.session.program().own_assignment)) {
        const std::vector<Input> moves = program.session.moves().value_or(std::vector<Input>{});
        if (const auto chosen = draw_case_buttons(
                *model, moves.empty() ? std::nullopt : std::optional(moves.front().action))) {
            program.typed.clear();
            program.session.play(moves_for_case(*chosen), 1);
        }
    } else if (game != nullptr && !is_played_by(*game, Control::click)) {
        if (const std::optional<Input> move = draw_moves(bench, *game, program.session.aim)) {
            bench.play_the_program(*move);
        }
    }
    draw_headline(bench);
    const PageTab open = draw_program_tab_bar(program, tabs);
    program.line_pointed_at = 0;
    draw_above_the_notice(bench, open.title, [&] { open.draw(bench); });
    end_region();
}

} // namespace

void draw_program_page(Workbench& bench)
{
    const float height = std::max(1.0F, ImGui::GetContentRegionAvail().y);
    const IdScope id(static_cast<std::size_t>(bench.programs_opened())); // nothing stays scrolled
    const Point window = window_in_points();
    const double width =
        layout_for(window, bench.mode, bench.preferences.controls_width).controls_width;
    const bool has_a_column = width > 0 && has_numbers(*bench.program());
    if (has_a_column) {
        draw_controls_column(bench, {px(width), height}, [&] {
            section("Numbers");
            draw_numbers(bench);
        });
    }
    draw_picture_column(bench, px(canvas_size_for_a_program(window)), height);
    draw_text_column(bench, tabs_that_apply(*bench.program(), has_a_column), height);
    draw_save_numbers_dialog(bench);
}

} // namespace hitlab::gui
