#pragma once

// What a C++ program's source adds to its compiler's message.

#include "core/errors/explaining.h"

namespace hitlab {

// With `std::string` for `std::__cxx11::basic_string<char>`, and `clock` for Hitlab's name for it.
std::string in_the_students_names(std::string message);

// A compiler may notice a missing semicolon only on a later line.
int line_to_blame(std::string_view source, std::string_view message, int line);

ErrorFacts facts_about_cpp(std::string_view source, int line_of_the_error); // 0 if there is none

} // namespace hitlab
