#pragma once

// Which files are students' programs, and for which game.

#include "core/programs/program.h"
#include "core/run/scenario.h"

namespace hitlab {

bool is_source_code(const Path& path); // going by its name
std::string source_or_nothing(const Path& path);
const Game* game_using(const Library& library, Games games); // or null

// By its name or its classes. A student's own turtle.py, which imports turtle, is none.
bool is_a_library(const Path& path, const std::string& source, Games games);

// With whatever library it imports, and no assignment. The first throws BadInput.
Program read_program(const Path& path, Games games);
Program program_from(const Path& path, std::string source, Games games);
Program program_to_run(const Path& path, Games games); // live; it throws BadInput

// From its source. A game that was chosen stays, and then brings its own library.
void find_library_and_game(Program& program, Games games);
std::vector<const Game*> games_in_the_language_of(const Program& program, Games games);

// The files beside it that it imports or includes, or would if they were there.
std::vector<Path> neighbours_of(const Program& program);

// For testing: its library picks the game, unless one is given. Throws BadInput.
Program open_program(const Path& path, Games games, const ChosenAssignment& chosen = {});
void assign_to(Program& program, const ChosenAssignment& chosen, Games games); // throws BadInput

} // namespace hitlab
