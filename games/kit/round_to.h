#pragma once

#include <cmath>

namespace hitlab {

// Python's round(value, decimals), for a rule in which rounding decides the verdict. With nine
// decimals it is tidy(), under a name that a reader of the Why panel can guess.
inline double round_to(double value, int decimals)
{
    double scale = 1;
    for (int decimal = 0; decimal < decimals; ++decimal) {
        scale *= 10;
    }
    return std::round(value * scale) / scale + 0.0; // adding zero turns -0 into 0
}

} // namespace hitlab
