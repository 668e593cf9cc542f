#pragma once

// The model's picture under a program's, and the differences over it.

#include "core/model/picture_difference.h"

namespace hitlab {

Layers layers_for(const PictureDifference& difference, const Sketch& own, const Sketch& models);

} // namespace hitlab
