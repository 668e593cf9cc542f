#pragma once

#include "core/run/listing.h"
#include "gui/widgets/code_view.h"

namespace hitlab::gui {

using Readings = std::span<const Reading>;

// One of the rules, with the readings' values at the lines that recorded them.
std::vector<CodeLine> lines_of_rule(const Listing& listing, Language language, Readings readings);

// A mistake and the right rule in one. A line that they share has the mistake's values.
std::vector<CodeLine> lines_of_pair(const Comparison& pair, Language language, Readings wrong,
                                    Readings right);

struct FittedCode {
    std::vector<CodeLine> lines;
    CodeStyle style;
};

// Takes smaller type, and then folds away the lines that matter least, until the code fits.
FittedCode fit_code(const std::vector<CodeLine>& lines, float width, float height);

} // namespace hitlab::gui
