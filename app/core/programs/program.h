#pragma once

#include "core/assignments/assignment_file.h"
#include "core/files/files.h"
#include "core/source/changed_numbers.h"

namespace hitlab {

class ScratchFolder;

// What a program imports or includes to draw with, and the files that stand in for it.
struct Library {
    std::string_view name; // "turtle", "ccc_win.h"
    Language language = Language::python;
    std::vector<EmbeddedFile> files;
    bool is_a_games_own = false; // from its stand_in/ folder, and not from app/libraries
};

// The games' own come first, and then Hitlab's.
std::vector<Library> libraries_for(std::span<const Game> games);
Library library_of(const Game& game); // it must have an assignment
std::string_view language_name(Language language);

Path folder_of_imports(const Path& python_file); // as in Python, that of the file behind a link

// Whether a program's game was chosen by a person, or is only the one that its library suggests.
enum class Assigned { by_its_signs, by_choice };

// A student's file, read once so that a save half way through a run changes nothing.
struct Program {
    Path path;
    std::string source;
    Library library;            // it has no name if the program uses only its console
    const Game* game = nullptr; // its assignment, if it has one
    Assigned assigned = Assigned::by_its_signs;
    bool has_a_file = true;          // an example has only a name
    ChangedNumbers changed_numbers;  // it runs with these, and `source` stays as it was read
    SharedAssignment own_assignment; // if its game is that of an instructor's file
    std::shared_ptr<const ScratchFolder> folder; // that it was unpacked into, if it was

    std::string source_to_run() const { return with_numbers(source, changed_numbers); }
    Language language() const { return library.language; }
    // A game's own C++ stand-in brings its own host, which only plays the scripts of tests.
    bool can_be_played_live() const
    {
        return !library.is_a_games_own || language() != Language::cpp;
    }

    std::vector<EmbeddedFile> files_to_run_with() const; // the libraries and their host
};

} // namespace hitlab
