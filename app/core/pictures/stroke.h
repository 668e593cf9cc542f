#pragma once

#include "core/pictures/colour_names.h"
#include "kit/geometry.h"
#include "kit/testing/style.h"

namespace hitlab {

// A straight line with round ends, in pixels: what a turtle leaves at each move. A drawing has
// thousands, and PlutoVG takes too long over them for the picture to follow a slider.
void paint_stroke(Pixels& pixels, Point from, Point to, double width, Rgb colour);

} // namespace hitlab
