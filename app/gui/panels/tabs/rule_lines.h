#pragma once

#include "core/run/listing.h"
#include "gui/widgets/code_view.h"

namespace hitlab::gui {

using Readings = std::span<const Reading>;

enum class Extent {
    whole,
    few_values,  // values only on the lines that differ
    differences, // only the lines that differ
    essentials,  // only the watched conditions, and the difference if that is one line
};

// One of the rules, with the readings' values at the lines that recorded them.
std::vector<CodeLine> lines_of_rule(const Listing& listing, Readings readings, Extent extent);

} // namespace hitlab::gui
