#pragma once

// What the command line asks of the graphical front end. main() joins the two, so that neither
// depends on the other.

#include "core/run/lesson.h"
#include "core/viewer/drawing.h"

#include <functional>
#include <iosfwd>

namespace hitlab {

enum class Mode { workbench, presenter, classic };
enum class Theme { light, dark };
enum class Framing { canvas, workbench };
enum class When { before_reveal, after_reveal };

struct Opening {
    Games games;
    std::optional<Document> document; // none: the first game
    std::optional<std::size_t> step;  // of a lesson or a program; none: where it was left, or ends
    Mode mode = Mode::workbench;
    std::ostream* echo = nullptr;
    std::optional<Program> program; // a student's, in place of a document
    Demands demands;
    SharedAssignment assignment;  // for the first program, if there is none yet
    std::optional<Path> download; // a class's, for its wall
};

struct Shot {
    Framing framing = Framing::canvas;
    double scale = 1;
    Theme theme = Theme::light;
    Point size{1280, 720}; // of the workbench, in points
    When when = When::after_reveal;
    double canvas_side = 500; // in points. Labels keep their size, so less makes them look larger.
};

// All three are empty in a build with no window.
struct Screen {
    std::function<void(const Opening&)> open_window;             // returns when it is closed
    std::function<std::string(const Opening&, const Shot&)> png; // needs no display
    std::function<std::string(const StillPicture&, const Review&)> png_of_a_play; // nor does this
};

} // namespace hitlab
