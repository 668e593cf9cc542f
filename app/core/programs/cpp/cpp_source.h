#pragma once

#include "core/programs/runner.h"

namespace hitlab {

// What the compiler calls the program's own file, so that its lines can be told from a header's.
constexpr std::string_view own_file_name = "hitlab_program";

struct CopiedSource {
    std::string text;
    std::size_t neighbours = 0; // its own files that it includes
    bool includes_windows = false;
    bool uses_chrono = false; // its clocks, or a way to sleep that takes its times
};

// The program as it is compiled in the folder, line for line. An #include of the library names the
// stand-in, however it was spelt, and any neighbour that it includes is copied the same way.
CopiedSource copy_source(const Program& program, const std::string& source,
                         const ScratchFolder& folder);

std::vector<std::string> headers_included_by(const std::string& source);

// Lines that give new names to the program's own `clock`, `time` and so on, if it has any. The
// stand-in brings headers and macros with those names.
std::string new_names_for(const std::string& source);

} // namespace hitlab
