#pragma once

// How a shape looks, besides its colours. A tested run records only `is_a_turtle`.

#include "kit/geometry.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace hitlab {

struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> argb; // row by row from the top, each colour times its opacity
};

enum class Anchor { centre, top_left, bottom_left, bottom, bottom_right }; // where its point is
enum class Arrows { none, first, last, both };

struct Lettering {
    Anchor anchor = Anchor::centre;
    bool is_bold = false;
    bool is_italic = false;
    bool is_underlined = false;
    bool has_fixed_width = false;
};

// The box round a text that can be typed into.
struct TextBox {
    Point size; // in pixels
    bool has_the_caret = false;
};

struct Style {
    int layer = 0;            // a higher one is on top; within one, the later shape is
    double width = 1;         // of the pen, in pixels
    bool is_round = false;    // the pen's ends; a circle that it makes is round in any coordinates
    bool is_a_turtle = false; // itself, and no part of its drawing
    Arrows arrows = Arrows::none;
    Lettering lettering;
    std::optional<TextBox> box;
    std::shared_ptr<const Pixels> pixels; // of an image, whose point is its centre
};

} // namespace hitlab
