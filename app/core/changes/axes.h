#pragma once

// Beginners often mix up x and y, and their names say which one they meant.

#include "core/text/tokens.h"

namespace hitlab {

// In an assignment such as `top = x + size`, the names of the other axis than that of `top`.
int names_of_the_wrong_axis(std::string_view line, Language language);

} // namespace hitlab
