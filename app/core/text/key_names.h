#pragma once

// Tk's names for keys, which turtle and graphics.py use.

#include <string>
#include <string_view>

namespace hitlab {

std::string key_that_types(std::string_view letter); // "a" for "a", "plus" for "+"
std::string letter_typed_by(std::string_view key);   // empty for a key such as "Up"

// As a person may write it: "Up" for "up", "Return" for "enter", "plus" for "+".
std::string key_called(std::string_view typed);

} // namespace hitlab
