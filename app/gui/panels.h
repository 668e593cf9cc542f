#pragma once

// Each panel draws itself where ImGui's cursor stands, and has a file of its own.

#include "gui/look.h"
#include "gui/workbench.h"

namespace hitlab::gui {

void draw_top_bar(Workbench& bench);
void draw_canvas(Workbench& bench, float size);
void draw_stage(Workbench& bench, float canvas_size); // the canvas with its title and timeline
void draw_timeline(Workbench& bench);
void draw_play_controls(Workbench& bench);
void draw_lesson_sliders(Workbench& bench); // those that the lesson's step asks to show
void draw_settings(Workbench& bench);       // with the checks and the overlays
void draw_verdict(Workbench& bench, float height);
void draw_magnifier(const Workbench& bench, float size);
void draw_why(Workbench& bench);
void draw_mistakes(Workbench& bench);
void draw_map(Workbench& bench);
void draw_trials(Workbench& bench);
void draw_history(Workbench& bench);
void draw_lessons(Workbench& bench);
void draw_lesson_step(Workbench& bench);
void draw_help(Workbench& bench);
void draw_file_dialog(Workbench& bench);
void draw_classic(Workbench& bench);

// Gives a slice of each frame to a map or to trials, with a progress bar and Cancel if it is slow.
void work_on(Workbench& bench, Job& job, bool& cancelled);

} // namespace hitlab::gui
