#pragma once

// The pages of an instructor's assignment and of a class.

#include "gui/state/workbench.h"

namespace hitlab::gui {

void draw_assignment_page(Workbench& bench);
void draw_wall(Workbench& bench);

// Gives the case that was just chosen, if any. It draws nothing if the only case has no inputs.
std::optional<std::size_t> draw_case_buttons(const Model& model,
                                             std::optional<std::size_t> current);

} // namespace hitlab::gui
