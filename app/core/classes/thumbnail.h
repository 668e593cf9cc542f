#pragma once

#include "core/text/hidden_names.h"
#include "core/viewer/drawing.h"

namespace hitlab {

enum class Crop { whole_window, to_its_ink };

// A square PNG with that many pixels a side. The picture needs a window.
std::string thumbnail_of(const StillPicture& picture, Crop crop, int pixels);

StillPicture with_masked_texts(StillPicture picture, const HiddenNames& names);

} // namespace hitlab
