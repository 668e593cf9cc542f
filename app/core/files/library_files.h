#pragma once

// The folders of app/libraries, which the build compiles into Hitlab.

#include "kit/embedded_file.h"

#include <vector>

namespace hitlab {

std::vector<EmbeddedFile> python_host_files();
std::vector<EmbeddedFile> turtle_files();
std::vector<EmbeddedFile> graphics_files();
std::vector<EmbeddedFile> cpp_host_files();
std::vector<EmbeddedFile> ccc_win_files();

} // namespace hitlab
