#pragma once

// Tells a program's prompts from its results.

#include "core/assignments/model.h"

namespace hitlab {

std::vector<PrintedLine> lines_printed_in(const Record& record);
bool is_about_closing(std::string_view text); // "Click to quit"

} // namespace hitlab
