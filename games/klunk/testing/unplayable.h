#pragma once

#include "kit/testing/results.h"
#include "klunk/testing/keys/search.h"

namespace hitlab::klunk {

// Every result, for a program in which no answer was found to move a circle.
void decide_without_controls(const ControlSearch& search, const Terms& terms, Results& results);

} // namespace hitlab::klunk
