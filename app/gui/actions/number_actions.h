#pragma once

// What a person can do to the numbers of the open program. A refusal becomes a notice.

#include "gui/state/workbench.h"

namespace hitlab::gui {

void type_a_number(Workbench& bench, std::size_t index, const std::string& typed);
void reset_all_numbers(Workbench& bench);
void ask_to_save_the_numbers(Workbench& bench);

// The one place that writes to a student's file: for a save, and for undoing or redoing one.
void take_history_step(Workbench& bench, HistoryStep step);

} // namespace hitlab::gui
