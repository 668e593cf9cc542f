#pragma once

#include "kit/embedded_file.h"

#include <vector>

namespace hitlab {

// The build writes these functions; app/CMakeLists.txt lists the files.
std::vector<EmbeddedFile> font_files(); // regular, bold, code
std::vector<EmbeddedFile> layout_files();

} // namespace hitlab
