#pragma once

// On Windows, a compiler is seldom on PATH. These look where installers put one.

#include "core/programs/child.h"

namespace hitlab {

struct CompilerCommand {
    std::vector<std::string> words;
    Environment environment;
};

std::vector<Path> installed_mingw_compilers(); // that of Code::Blocks, for one

// With the variables of its Developer Command Prompt. This takes a few seconds.
std::optional<CompilerCommand> visual_studios_compiler(const ScratchFolder& folder,
                                                       const CancelFlag& cancel);

} // namespace hitlab
