#pragma once

// Hitlab's fonts, which stand in for whichever a program names.

#include "kit/embedded_file.h"
#include "kit/testing/record.h"

struct plutovg_font_face;

namespace hitlab {

std::vector<EmbeddedFile> font_files(); // the build writes it: regular, bold and code

// A text shape, laid out in the pixels of its window and measured from its point.
struct LaidOutText {
    struct Line {
        std::string text;
        Point start; // on its baseline
        double width = 0;
    };

    plutovg_font_face* face = nullptr; // this thread's own
    double size = 0;
    std::vector<Line> lines;
    Box box;
};

LaidOutText lay_out_text(const Shape& shape);

} // namespace hitlab
