#pragma once

// Many changed copies of a C++ program in one executable, since most of a compile's time goes on
// the headers. Each has a namespace of its own, and the file "numbers" says which one runs.

#include "core/programs/cpp/cpp_build.h"

namespace hitlab {

// Gives whether each is in it. `beginning` is that of the program's own CppBuild.
std::vector<bool> build_copies(const Compiler& compiler, const Program& program,
                               std::span<const std::string> sources, const std::string& beginning,
                               const ScratchFolder& folder);

} // namespace hitlab
