#pragma once

// The nearest designs that work, here and in a program that adds its steps up.

#include "klunk/design.h"

namespace hitlab::klunk {

using Fix = std::vector<Change>;

// One or two, and each passes every check. They change the window only if no step fits it.
std::vector<Fix> nearest_fixes(const Design& design);

// A smaller radius or a longer step, for a circle that a second edge cuts.
std::vector<Fix> corner_fixes(const Design& design);

std::vector<Design> nearest_designs(const Design& design); // what nearest_fixes() lead to
Fix changes_between(const Design& from, const Design& to);

} // namespace hitlab::klunk
