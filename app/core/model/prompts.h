#pragma once

// Tells a program's prompts from its results.

#include "core/assignments/model.h"

namespace hitlab {

std::vector<PrintedLine> lines_printed_in(const Record& record);

} // namespace hitlab
