#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

// Each frame takes one picture of the handout that is being made, and the last one saves it.
void go_on_with_the_handout(Workbench& bench);

} // namespace hitlab::gui
