#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

// What a slide clicker sends while presenting, besides Page Down and Page Up. Gives true if the
// frame's keys are used up.
bool handle_clicker_keys(Workbench& bench);

} // namespace hitlab::gui
