#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

// Each gives true if it has used up the frame's keys.
bool handle_choice_keys(Workbench& bench);  // the letters of a question's choices
bool handle_clicker_keys(Workbench& bench); // while presenting, besides Page Down and Page Up

} // namespace hitlab::gui
