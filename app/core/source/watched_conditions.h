#pragma once

#include "core/text/edits.h"

#include <vector>

namespace hitlab {

// Makes each comparison in the condition of a C++ `if` or `while` record its two sides, as
// libraries/cpp_host/hitlab_watch.h describes. Lines keep their numbers. What cannot be taken apart
// for certain is left as it is.
std::vector<Edit> watched_conditions(std::string_view source);

} // namespace hitlab
