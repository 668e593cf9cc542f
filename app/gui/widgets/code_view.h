#pragma once

#include "core/run/listing.h"
#include "kit/canvas.h"

namespace hitlab::gui {

using Readings = std::span<const Reading>;

enum class Extent {
    whole,
    few_values,  // values only on the lines that differ
    differences, // only the lines that differ
    essentials,  // only the watched conditions, and the difference if that is one line
};

struct CodeStyle {
    float width = 0;
    Ink difference = Ink::text; // marks the tokens that differ from another version
    Extent extent = Extent::whole;
};

// Draws a function in colour, with the readings' values at the lines that it recorded. Gives the
// code of the condition under the pointer.
std::string_view draw_code(const Listing& listing, Readings readings, CodeStyle style);

} // namespace hitlab::gui
