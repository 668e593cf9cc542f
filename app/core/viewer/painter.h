#pragma once

// Paints a program's window as its real library would show it. It needs no display.

#include "core/viewer/drawing.h"

namespace hitlab {

// Which part of the window is painted, and how large.
struct Viewport {
    Point corner;     // the window's pixel at the top left
    double scale = 1; // painted pixels in one of the window's
    int width = 0;
    int height = 0;
    int lit_line = 0; // if that line of the source drew anything, all else is painted faintly

    bool operator==(const Viewport&) const = default;
};

// Once `stop` is set, it leaves the rest out.
Pixels paint_picture(const StillPicture& picture, const Viewport& viewport,
                     const CancelFlag& stop = false);
Pixels paint_whole_window(const StillPicture& picture); // at its own size; it must have opened one

} // namespace hitlab
