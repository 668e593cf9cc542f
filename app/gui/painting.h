#pragma once

// What goes on a Canvas, shared by the canvas itself, the magnifier and saved pictures.

#include "gui/workbench.h"
#include "kit/canvas.h"

namespace hitlab::gui {

enum class Purpose { playing, picture, inset };

void paint(Canvas& canvas, const Workbench& bench, Purpose purpose);
void paint_grid(Canvas& canvas, double spacing, Pen pen);

double round_step(double at_least); // 1, 2, 2.5 or 5 times a power of ten

} // namespace hitlab::gui
