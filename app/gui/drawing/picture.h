#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

void prepare_for_a_shot(Workbench& bench, const Shot& shot); // its theme, and any reveal

// Draws the canvas as it stands. What it gives back makes the PNG, slowly but on any thread.
std::function<std::string()> canvas_png(const Workbench& bench, const Shot& shot);

// A play of a program, with its game's usual overlays. It needs no workbench.
std::string png_of_a_play(const StillPicture& picture, const Review& review);

} // namespace hitlab::gui
