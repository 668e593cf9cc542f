#pragma once

// The page of a student's program. Each part draws itself where ImGui's cursor stands.

#include "gui/state/workbench.h"
#include "gui/widgets/code_view.h"
#include "gui/widgets/look.h"

namespace hitlab::gui {

void draw_program_page(Workbench& bench);

void draw_window_title(const OpenProgram& program);
void draw_program_canvas(Workbench& bench, float size);
void draw_program_timeline(LivePlay& live);
void draw_console(OpenProgram& program, ImVec2 size);
void draw_headline(Workbench& bench);
bool has_something_to_magnify(const OpenProgram& program);
void draw_program_magnifier(OpenProgram& program, float size);

bool has_numbers(const OpenProgram& program);
void draw_numbers(Workbench& bench);              // their sliders, and any checks of them
void draw_changed_numbers_card(Workbench& bench); // if any differ from the file
void draw_save_numbers_dialog(Workbench& bench);
// As draw_code(), but its numbers can be dragged and typed, and its lines light what they drew.
DrawnCode draw_own_code(Workbench& bench, std::span<const CodeLine> lines);

void draw_code_tab(Workbench& bench);
void draw_program_tests(Workbench& bench);
void draw_cause(Workbench& bench, const TestResult& result); // with the lines round it
void draw_program_map(Workbench& bench);

void add_comparisons(std::vector<CodeLine>& lines, std::span<const Evaluation> comparisons);
bool is_on_the_canvas(const TestResult& result, const OpenProgram& program);

} // namespace hitlab::gui
