#pragma once

// Which files of a folder are programs to test.

#include "core/programs/program_files.h"

namespace hitlab {

// As a file manager sorts: without regard to case, and with student9 before student10.
std::vector<std::string> place_in_order(const Path& path);

struct FoundProgram {
    Path path;
    ChosenAssignment assignment;
    Assigned assigned = Assigned::by_its_signs;
    std::shared_ptr<const Program> changed; // with other numbers, in place of what the file holds
};

struct FolderContents {
    std::vector<FoundProgram> programs;  // in name order
    std::vector<Path> passed_over;       // all other files
    std::vector<Path> without_a_library; // among those: code that no program imports
};

// With a game given, only its programs are found. Throws BadInput.
FolderContents find_programs(const Path& folder, Games games, const ChosenAssignment& chosen = {});

} // namespace hitlab
