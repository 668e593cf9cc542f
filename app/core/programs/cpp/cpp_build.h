#pragma once

// Builds a student's C++ with the stand-in, and tells its own errors from those of Hitlab's making.

#include "core/programs/cpp/compiler.h"
#include "core/programs/cpp/cpp_source.h"

namespace hitlab {

constexpr const char* executable_name = "program.exe";

struct CppBuild {
    std::optional<Record> failure; // what every run then gives
    std::vector<std::string> notes;
    std::string beginning; // the lines before the program with which it compiled
};

CppBuild compile_program(const Compiler& compiler, const Program& program,
                         const CopiedSource& source, const ScratchFolder& folder);
std::optional<Record> link_program(const Compiler& compiler, const CopiedSource& source);

Record cannot_be_built(const std::string& why); // which is no fault of the program

} // namespace hitlab
