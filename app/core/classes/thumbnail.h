#pragma once

#include "core/text/hidden_names.h"
#include "core/viewer/drawing.h"

namespace hitlab {

constexpr int thumbnail_side = 250; // pixels

enum class Crop { whole_window, to_its_ink };

std::string thumbnail_of(const StillPicture& picture, Crop crop); // a square PNG; it needs a window

StillPicture with_masked_texts(StillPicture picture, const HiddenNames& names);

} // namespace hitlab
