#pragma once

#include "kit/random.h"

#include <string>
#include <string_view>
#include <vector>

namespace hitlab {

// Replaces what word processors and Notepad add: typeset minus signs, hard spaces, byte order
// marks.
std::string with_plain_characters(std::string_view text);

// Reads 9.5, 9,5, 1e3 and 250/3. Throws BadInput for nan, inf, 9.5x and the ambiguous 1,000.
double parse_number(std::string_view typed);

// Reads the numbers of a call, such as `f(0, 8.5);`, or the same without what is round them.
std::vector<double> parse_arguments(std::string_view typed);

// Reads a count, where 10,000 and 10_000 can only mean ten thousand.
double parse_count(std::string_view typed);

Seed as_seed(double value); // throws BadInput unless it is whole and fits

} // namespace hitlab
