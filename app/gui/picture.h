#pragma once

#include "gui/workbench.h"

namespace hitlab::gui {

std::string canvas_png(const Workbench& bench, double scale);
std::string take_shot(const Opening& opening, const Shot& shot);

} // namespace hitlab::gui
