#pragma once

#include "core/programs/runner.h"

namespace hitlab {

// What the compiler calls the program's own file, so that its lines can be told from a header's.
constexpr std::string_view own_file_name = "hitlab_program";

struct CopiedSource {
    std::string text;
    std::size_t neighbours = 0; // its own files that it includes
};

// The program as it is compiled in the folder, line for line. An #include of the library names the
// stand-in, however it was spelt, and any neighbour that it includes is copied the same way.
CopiedSource copy_source(const Program& program, std::string source, const ScratchFolder& folder);

} // namespace hitlab
