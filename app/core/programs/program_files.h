#pragma once

// Which files are students' programs, and for which game.

#include "core/programs/program.h"
#include "core/run/scenario.h"

namespace hitlab {

bool is_source_code(const Path& path); // going by its name

// With whatever library it imports, and no assignment. The first throws BadInput.
Program read_program(const Path& path, Games games);
Program program_from(const Path& path, std::string source, Games games);

// From its source. A game that was chosen stays, and then brings its own library.
void find_library_and_game(Program& program, Games games);
std::vector<const Game*> games_in_the_language_of(const Program& program, Games games);

// The files beside it that it imports or includes, or would if they were there.
std::vector<Path> neighbours_of(const Program& program);

// For testing: its library picks the game, unless one is given. Throws BadInput.
Program open_program(const Path& path, Games games, const Game* game = nullptr);

struct FoundProgram {
    Path path;
    const Game* game = nullptr;
    Assigned assigned = Assigned::by_its_signs;
    std::shared_ptr<const Program> changed; // with other numbers, in place of what the file holds
};

struct FolderContents {
    std::vector<FoundProgram> programs;  // in name order
    std::size_t passed_over = 0;         // files
    std::vector<Path> without_a_library; // among those: code that no program imports
};

// With a game given, only its programs are found. Throws BadInput.
FolderContents find_programs(const Path& folder, Games games, const Game* game = nullptr);

} // namespace hitlab
