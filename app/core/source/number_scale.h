#pragma once

// The range and the steps of the slider for one of a program's numbers.

#include "core/source/source_numbers.h"

namespace hitlab {

struct NumberScale {
    Range range;      // of its slider
    double notch = 1; // the smallest move

    double snapped(double value) const;
    double per_point() const; // how far a drag in the source moves it
};

// It suits the number as it is written, and its range also covers `also`.
NumberScale scale_for(const SourceNumber& number, Range also);

} // namespace hitlab
