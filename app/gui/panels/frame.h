#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

// Starts an ImGui frame and fills it. The caller has set the display's size, and then renders.
void build_frame(Workbench& bench, double seconds, double display_scale);

} // namespace hitlab::gui
