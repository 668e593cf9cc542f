#pragma once

// When a hint is false: only if no allowed shot that hits lies that way.

#include "target/testing/board.h"

namespace hitlab::target {

// Such as "Every hit needs 63.4 or more."; nothing if the hint may be true.
std::optional<std::string> why_false(Way way, const Attempt& attempt);

// For a force hint that is true at some angle, but not at the shot's own.
bool misleads_at_its_own_angle(const Attempt& attempt);

} // namespace hitlab::target
