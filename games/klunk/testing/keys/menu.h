#pragma once

// What a program's own words say of its keys.

#include "kit/testing/record.h"

namespace hitlab::klunk {

// The keys that a program's words pair with the four directions, as in "1 = up" or "up (w)". Each
// reading has them in the order of Direction. A menu may be read in two ways, or in none.
std::vector<std::vector<std::string>> readings_of_its_menu(const Record& record);

bool asks_for_a_direction(const Record& record);

} // namespace hitlab::klunk
