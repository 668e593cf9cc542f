#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

// Whether the keys that are pressed alone belong to the program, and so are no shortcuts.
bool program_takes_keys(const OpenProgram& program);

// Gives this frame's keys to the program, to its console or to its game's controls.
void handle_program_keys(Workbench& bench);
void release_held_keys(OpenProgram& program); // when something else has the keyboard

} // namespace hitlab::gui
