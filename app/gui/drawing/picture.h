#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

std::string canvas_png(const Workbench& bench, double scale);

} // namespace hitlab::gui
