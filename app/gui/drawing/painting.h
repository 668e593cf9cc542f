#pragma once

// What goes on a Canvas, shared by the canvas itself, the magnifier and saved pictures.

#include "gui/state/workbench.h"
#include "kit/canvas.h"

namespace hitlab::gui {

enum class Purpose { playing, picture, inset };

void paint(Canvas& canvas, const Workbench& bench, Purpose purpose);
void paint_grid(Canvas& canvas, double spacing, Pen pen);

} // namespace hitlab::gui
