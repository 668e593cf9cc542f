#pragma once

// What goes on a Canvas, shared by the canvas itself, the magnifier and saved pictures.

#include "gui/drawing/handles.h"
#include "gui/state/workbench.h"

namespace hitlab::gui {

enum class Purpose { playing, picture, inset };

void paint(Canvas& canvas, const Workbench& bench, Purpose purpose);
void paint_grid(Canvas& canvas, double spacing, Pen pen);
void paint_coordinate_grid(Canvas& canvas);
// Call it last, so that other labels get the better places.
void label_coordinate_grid(Canvas& canvas, const Coordinates& coordinates);
void mark_the_right_verdict(Canvas& canvas, const Verdict& played, const Verdict& right);
void keep_labels_off_the_magnification(Canvas& canvas, const Surface& surface,
                                       const Coordinates& coordinates);

} // namespace hitlab::gui
