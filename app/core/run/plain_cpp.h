#pragma once

#include "core/run/rule_line.h"

namespace hitlab {

// A compiled function without what only serves Why (WATCH, NOTE and the trace) or the compiler
// (const, & and std::). `first_line` is the number of its first line in the file.
RuleLines plain_cpp(std::span<const Tokens> source, int first_line);

} // namespace hitlab
