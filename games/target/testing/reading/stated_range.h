#pragma once

#include "kit/geometry.h"
#include "target/testing/reading/words.h"

#include <optional>

namespace hitlab::target {

// The range in words such as "(1-10)", "from 0 to 90" or "between -180 and 180".
std::optional<Range> range_stated_in(std::string_view text, const Dictionary& dictionary);

} // namespace hitlab::target
