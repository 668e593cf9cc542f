#pragma once

// What dragging one of a program's numbers feels like.

#include "core/source/source_numbers.h"

namespace hitlab {

struct NumberScale {
    Range range;      // of its slider
    double notch = 1; // the smallest move

    double snapped(double value) const;
    double per_point() const; // how far a drag in the source moves it
};

// It suits the number as it is written, and reaches past `also`.
NumberScale scale_for(const SourceNumber& number, Range also);

} // namespace hitlab
