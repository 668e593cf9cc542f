#pragma once

#include <string_view>

namespace hitlab {

// A file that the build compiled into the program (see cmake/embed.cmake).
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

} // namespace hitlab
