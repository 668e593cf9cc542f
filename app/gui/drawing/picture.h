#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

void pose(Workbench& bench, const Shot& shot); // takes its theme, and reveals if it should

// Draws the canvas as it stands. What it gives back makes the PNG, slowly but on any thread.
std::function<std::string()> canvas_png(const Workbench& bench, double scale);

} // namespace hitlab::gui
