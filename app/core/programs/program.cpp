#include "core/programs/program.h"

#include "core/files/library_files.h"

namespace hitlab {

std::vector<Library> libraries_for(std::span<const Game> games)
{
    std::vector<Library> libraries;
    for (const Game& game : games) {
        if (game.assignment != nullptr && !game.stand_in.empty()) {
            libraries.push_back(
                {game.assignment->library, game.assignment->language, game.stand_in, true});
        }
    }
    libraries.push_back({"graphics", Language::python, graphics_files()});
    libraries.push_back({"turtle", Language::python, turtle_files()});
    libraries.push_back({"ccc_win.h", Language::cpp, ccc_win_files()});
    return libraries;
}

Library library_of(const Game& game)
{
    for (const Library& library : libraries_for({&game, 1})) {
        if (library.name == game.assignment->library) {
            return library;
        }
    }
    return {game.assignment->library, game.assignment->language};
}

std::string_view language_name(Language language)
{
    return language == Language::python ? "Python" : "C++";
}

Path folder_of_imports(const Path& python_file)
{
    std::error_code ignored;
    return (is_symlink(python_file, ignored) ? weakly_canonical(python_file, ignored) : python_file)
        .parent_path();
}

std::vector<EmbeddedFile> Program::files_to_run_with() const
{
    std::vector<EmbeddedFile> files =
        language() == Language::python ? python_host_files() : cpp_host_files();
    if (!can_be_played_live()) {
        files.clear();
    }
    for (const Library& each : library.is_a_games_own ? std::vector{library} : libraries_for({})) {
        if (each.language == language()) {
            files.insert(files.end(), each.files.begin(), each.files.end());
        }
    }
    return files;
}

} // namespace hitlab
