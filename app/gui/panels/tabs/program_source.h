#pragma once

// A student's own source, with what each line did for the input on the canvas.

#include "gui/state/workbench.h"

namespace hitlab::gui {

// Whether the canvas shows the inputs of this result.
bool is_on_the_canvas(const TestResult& result, const View& view);

void draw_whole_program(Workbench& bench);
void draw_lines_round(const ProgramSession& program, const TestResult& result, const View& view);

} // namespace hitlab::gui
