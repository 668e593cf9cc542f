#pragma once

// What a person can do to the numbers of the open program. A refusal becomes a notice.

#include "gui/state/workbench.h"

namespace hitlab::gui {

void type_a_number(Workbench& bench, std::size_t index, const std::string& typed);
void reset_all_numbers(Workbench& bench);
void ask_to_save_the_numbers(Workbench& bench);

// The one place that writes to a student's file: for a save, and for undoing or redoing one.
// If that works, it goes on to close what it is told to.
void take_history_step(Workbench& bench, HistoryStep step, Closing then = Closing::nothing);

void ask_to_close(Workbench& bench, Closing what); // at once, unless numbers would be lost
void close_now(Workbench& bench, Closing what);

} // namespace hitlab::gui
