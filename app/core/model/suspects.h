#pragma once

// Which shapes to name for a difference in ink.

#include "core/model/picture_difference.h"

namespace hitlab {

// The first drawn of each. Either may be null.
struct Suspects {
    const SketchedShape* extra = nullptr;   // the program's
    const SketchedShape* missing = nullptr; // the model's
};

// A shape that both have differs only because another covers it, so that other comes first.
Suspects suspects_in(const PictureDifference& difference, const Sketch& own, const Sketch& models);

bool have_the_same_outline(const Shape& one, const Shape& other);

} // namespace hitlab
