#pragma once

#include "core/viewer/drawing.h"

namespace hitlab {

constexpr const char* key_to_both_marks = "Purple marks missing ink, and orange extra ink.";

enum class Crop { whole_window, to_its_ink };

// A square PNG with that many pixels a side. The picture needs a window.
std::string thumbnail_of(const StillPicture& picture, Crop crop, int pixels);

} // namespace hitlab
