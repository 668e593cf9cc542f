#pragma once

// All that a person must type to see the same thing, in words.

#include "kit/testing/results.h"

namespace hitlab::klunk {

std::string after_typing(std::span<const Reply> replies); // "After typing "u" 4 times, then "r", "
Finding trouble_of_a_walk(const Record& record, std::span<const Reply> typed);

} // namespace hitlab::klunk
