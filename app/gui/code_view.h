#pragma once

#include "core/listing.h"
#include "kit/canvas.h"

namespace hitlab::gui {

// Draws a function in colour, with the trace's values at each line that it recorded and with the
// tokens that differ marked in `difference`. Gives the code of the condition under the pointer.
std::string_view draw_code(const Listing& listing, const Trace& trace, float width, Ink difference);

} // namespace hitlab::gui
