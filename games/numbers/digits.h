#pragma once

// How large a number is drawn. That is not where a click counts, which is the game's lesson.

#include "numbers/rules.h"

namespace hitlab::numbers {

constexpr double digit_size = 24; // the height of a line of text, in the game's pixels

Box box_of_digits(const Number& number);

} // namespace hitlab::numbers
