#pragma once

// What goes over a program's picture, on the canvas, in the magnifier and in a saved picture.

#include "gui/drawing/painting.h"

namespace hitlab::gui {

// A program's window, made as large as fits in the middle of a square. All is in screen pixels.
struct WindowFit {
    WindowFit(const Opened& window, double side);

    Viewport viewport(double detail = 1) const; // detail: painted pixels in one of the screen's
    Box square() const;                         // in the window's pixels

    double side;
    double scale;
    Point size;
    Point offset; // from the square's corner
};

// The square is in the window's pixels.
Coordinates own_coordinates(const Opened& window, Box square);
void paint_overlays(Surface surface, Box square, const OpenProgram& program, Purpose purpose);
void paint_usual_overlays(Surface surface, const StillPicture& picture, const Review& review);

// For a program that is not played live. Its review must have a round.
void paint_as_its_tester_shows_it(const Surface& surface, const OpenProgram& program,
                                  Purpose purpose);

} // namespace hitlab::gui
