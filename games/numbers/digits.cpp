#include "numbers/digits.h"

#include <string>

namespace hitlab::numbers {

// The shares of a line's height are those of Hitlab's font. A test compares them with its ink.
Box box_of_digits(const Number& number)
{
    constexpr double digit_width = 0.462 * digit_size;
    constexpr double minus_width = 0.307 * digit_size;
    constexpr double above_the_centre = 0.26 * digit_size;
    constexpr double below_the_centre = 0.3 * digit_size;

    const auto digits = static_cast<double>(std::to_string(std::abs(number.value)).size());
    const double half_width = (digits * digit_width + (number.value < 0 ? minus_width : 0)) / 2;
    const Point centre = number.centre;
    return {centre.x - half_width, centre.y - above_the_centre, centre.x + half_width,
            centre.y + below_the_centre};
}

} // namespace hitlab::numbers
