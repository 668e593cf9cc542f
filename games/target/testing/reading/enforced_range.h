#pragma once

// A program may keep the angle or the force within limits that it never mentions.

#include "target/testing/reading/dialogue.h"

namespace hitlab::target {

// Narrows the dialogue's ranges to those limits, and gives a note for each that it narrowed.
std::vector<std::string> narrow_to_enforced_ranges(Dialogue& dialogue, Subject& subject);

} // namespace hitlab::target
