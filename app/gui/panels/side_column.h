#pragma once

#include "gui/state/layout.h"
#include "gui/state/workbench.h"

#include <imgui.h>

namespace hitlab::gui {

// The verdict, the tabs and the notices, and whatever the layout has no other room for.
void draw_side_column(Workbench& bench, const Layout& layout, ImVec2 size);

} // namespace hitlab::gui
