#pragma once

// What the File menu does for assignment files and classes.

#include "gui/state/workbench.h"

namespace hitlab::gui {

void open_a_class(Workbench& bench, const Path& path); // throws BadInput

void ask_for_an_assignment(Workbench& bench);
void ask_for_a_class(Workbench& bench);
void ask_to_save_as_an_assignment(Workbench& bench); // the game on screen, with its settings
void ask_to_add_as_a_case(Workbench& bench);         // the open program is the model
void ask_to_start_a_program(Workbench& bench);       // for the assignment that waits

} // namespace hitlab::gui
