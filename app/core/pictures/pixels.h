#pragma once

// Picture files.

#include "kit/testing/style.h"

#include <string>

namespace hitlab {

std::optional<Pixels> read_picture(std::string_view file_in_base_64); // a GIF, PNG or PPM
std::string as_rgba(const Pixels& pixels);                            // four bytes for each
std::string as_png(Pixels pixels);

} // namespace hitlab
