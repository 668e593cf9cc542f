#pragma once

#include "core/viewer/drawing.h"

namespace hitlab {

enum class Crop { whole_window, to_its_ink };

// A square PNG with that many pixels a side. The picture needs a window.
std::string thumbnail_of(const StillPicture& picture, Crop crop, int pixels);

} // namespace hitlab
