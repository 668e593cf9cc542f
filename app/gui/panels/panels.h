#pragma once

// Each panel draws itself where ImGui's cursor stands, and has a file of its own.

#include "gui/state/layout.h"
#include "gui/state/workbench.h"
#include "gui/widgets/look.h"

namespace hitlab::gui {

void draw_top_bar(Workbench& bench);
void draw_home(Workbench& bench);
void draw_game_page(Workbench& bench);
void draw_side_column(Workbench& bench, const GameLayout& layout, ImVec2 size);
void draw_canvas(Workbench& bench, float size);
void draw_stage(Workbench& bench, float canvas_size); // the canvas with its title and timeline
void draw_timeline(Workbench& bench);
void draw_play_controls(Workbench& bench);
void draw_lesson_sliders(Workbench& bench); // those that the lesson's step asks to show
void draw_settings(Workbench& bench);       // with the checks and the overlays
void draw_verdict(Workbench& bench, float height);
void draw_magnifier(const Workbench& bench, float size); // if it has something to show
void draw_lesson_step(Workbench& bench);
void draw_question_and_text(Workbench& bench); // of that step
void draw_help(Workbench& bench);
void draw_file_dialog(Workbench& bench);
void draw_classic(Workbench& bench);
void draw_notice(Workbench& bench);

// These serve a game's page and a program's.
void draw_controls_column(Workbench& bench, ImVec2 size, const std::function<void()>& draw);
void end_stage_column(const Workbench& bench, ImVec2 corner); // just after its region
void draw_above_the_notice(Workbench& bench, const char* name, const std::function<void()>& draw);
ImVec2 begin_canvas(Workbench& bench, float size, ImGuiButtonFlags buttons); // gives its corner
void draw_magnification(ImVec2 corner, double times);
std::optional<Input> draw_moves(Workbench& bench, const Game& game, Input& aim); // that is played
std::string as_sentences(std::span<const std::string> hints);

} // namespace hitlab::gui
