#pragma once

// The programs in examples/, which are built into Hitlab.

#include "core/programs/program_files.h"

namespace hitlab {

struct ExampleProgram {
    std::string_view name;
    std::string_view about; // its first line, which is a comment
    std::string_view source;
};

std::string_view first_comment_of(std::string_view file); // its first line, without the # or //
std::vector<ExampleProgram> example_programs();
Program program_of(const ExampleProgram& example, Games games);

} // namespace hitlab
