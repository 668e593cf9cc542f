#pragma once

// The model's picture under a program's, and the differences over it.

#include "core/model/picture_difference.h"

namespace hitlab {

Layers layers_for(const PictureDifference& difference, const Sketch& own, const Sketch& models);

constexpr const char* key_to_both_marks = "Purple marks missing ink, and orange extra ink.";
const char* key_to_the_marks(const PictureDifference& difference); // only to those that it has

} // namespace hitlab
