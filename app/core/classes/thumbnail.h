#pragma once

#include "core/text/hidden_names.h"
#include "core/viewer/drawing.h"

namespace hitlab {

constexpr int thumbnail_side = 250; // pixels

// A square PNG file of the part of the window that has any ink. The picture must have a window.
std::string thumbnail_of(const StillPicture& picture);

StillPicture with_masked_texts(StillPicture picture, const HiddenNames& names);

} // namespace hitlab
