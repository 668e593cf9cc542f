#pragma once

#include "kit/geometry.h"

#include <string>

namespace hitlab {

std::string exact(double value);                     // the shortest text that reads back the same
std::string exact_or_fraction(double value);         // likewise, but "250/3" where that is shorter
std::string rounded(double value, int decimals = 2); // without trailing zeros
std::string fixed(double value, int decimals);       // with them
std::string rounded(Point point);                    // "(105.5, 248.54)"
std::string percent(double share);                   // 0.25 is "25%"
std::string counted(double count, const std::string& noun); // "1 move", "2 moves"

double round_step(double at_least);   // 1, 2, 2.5 or 5 times a power of ten
double power_of_ten(double exponent); // MinGW's pow(10, -2) is not quite 0.01

// Rounds `value`, but keeps enough digits to show how it compares with `other` rounded the same
// way, so that nobody reads "5 <= 5" beside "no".
std::string apart_from(double value, double other);

} // namespace hitlab
