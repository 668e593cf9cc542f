#include "core/programs/program_files.h"

#include "core/files/saving.h"
#include "core/programs/cpp/cpp_source.h"
#include "core/source/imports.h"
#include "core/text/names.h"

#include <utility>

namespace hitlab {
namespace {

namespace fs = std::filesystem;

std::string_view stem_of(std::string_view name)
{
    return name.substr(0, name.find('.'));
}

const Library* library_among(const Modules& modules, const Path& path,
                             std::span<const Library> libraries)
{
    const std::optional<Language> language = language_of(path);
    for (const Library& library : libraries) {
        if (modules.contains(stem_of(library.name)) &&
            language.value_or(library.language) == library.language) {
            return &library;
        }
    }
    return nullptr;
}

// A program may leave all its drawing to a neighbour that it imports.
Library library_used_by(const Path& path, const std::string& source, Games games)
{
    const std::vector<Library> libraries = libraries_for(games);
    const Modules modules = modules_used_by(source);
    const Library* found = library_among(modules, path, libraries);
    for (auto module = modules.begin(); found == nullptr && module != modules.end(); ++module) {
        const Path neighbour = folder_of_imports(path) / (*module + ".py");
        found = library_among(modules_used_by(source_or_nothing(neighbour)), path, libraries);
    }
    std::error_code ignored;
    for (const Library& library : libraries) { // `import turtel` is then told its own error
        const auto is_misspelt = [&](const std::string& module) {
            return is_a_slip_for(stem_of(library.name), module) &&
                   !std::filesystem::exists(folder_of_imports(path) / (module + ".py"), ignored);
        };
        if (found == nullptr && language_of(path) == library.language &&
            std::ranges::any_of(modules, is_misspelt)) {
            found = &library;
        }
    }
    return found != nullptr ? *found
                            : Library{.language = language_of(path).value_or(Language::python)};
}

// It may have been renamed, as in "graphics (1).py".
bool is_a_copy_of(const Library& library, const Path& path, const std::string& source)
{
    constexpr std::size_t classes_of_a_copy = 5;
    const Modules classes = classes_in(source);
    const std::string name = plain_name(name_of(path.filename()));
    const bool imports_it = language_of(path) == Language::python &&
                            classes.size() < classes_of_a_copy &&
                            modules_used_by(source).contains(stem_of(library.name));
    return !imports_it && std::ranges::any_of(library.files, [&](const EmbeddedFile& file) {
        const Modules ours = classes.empty() ? Modules{} : classes_in(file.bytes);
        const auto shared = std::count_if(classes.begin(), classes.end(),
                                          [&](const auto& each) { return ours.contains(each); });
        return stem_of(name) == stem_of(file.name) ||
               static_cast<std::size_t>(shared) >= classes_of_a_copy;
    });
}

} // namespace

std::string source_or_nothing(const Path& path)
{
    try {
        return read_file(path);
    } catch (const BadInput&) {
        return {};
    }
}

const Game* game_using(const Library& library, Games games)
{
    const auto found = std::ranges::find_if(games, [&](const Game& game) {
        return game.assignment != nullptr && game.assignment->library == library.name;
    });
    return found == games.end() ? nullptr : &*found;
}

bool is_a_library(const Path& path, const std::string& source, Games games)
{
    return std::ranges::any_of(libraries_for(games), [&](const Library& library) {
        return is_a_copy_of(library, path, source);
    });
}

bool is_source_code(const Path& path)
{
    return language_of(path).has_value();
}

Program program_from(const Path& path, std::string source, Games games)
{
    Library library = library_used_by(path, source, games);
    return {path, std::move(source), std::move(library)};
}

Program read_program(const Path& path, Games games)
{
    return reading(printable(name_of(path)),
                   [&] { return program_from(path, read_file(path), games); });
}

Program program_to_run(const Path& path, Games games)
{
    const Program program = read_program(path, games);
    if (!is_source_code(path) && program.library.name.empty()) {
        throw BadInput(printable(name_of(path)) + ": a program's name ends in .py or .cpp");
    }
    return program.can_be_played_live() ? program : read_program(path, {});
}

void find_library_and_game(Program& program, Games games)
{
    if (program.assigned == Assigned::by_choice && program.game != nullptr &&
        model_of(program.own_assignment) == nullptr) {
        program.library = library_of(*program.game);
        return;
    }
    program.library = library_used_by(program.path, program.source, games);
    if (program.assigned == Assigned::by_its_signs) {
        program.game = game_using(program.library, games);
    } else if (!program.can_be_played_live()) {
        program.library = library_used_by(program.path, program.source, {});
    }
}

std::vector<Path> neighbours_of(const Program& program)
{
    constexpr std::size_t most_neighbours = 100;
    std::vector<Path> files{program.path};
    const auto add = [&files](const Path& path) {
        if (files.size() < most_neighbours &&
            std::ranges::count(files, path.lexically_normal()) == 0) {
            files.push_back(path.lexically_normal());
        }
    };
    for (std::size_t next = 0; next < files.size(); ++next) {
        const std::string source = next == 0 ? program.source : source_or_nothing(files[next]);
        if (program.language() == Language::cpp) {
            for (const std::string& name : headers_included_by(source)) {
                add(files[next].parent_path() / path_of(printable(name)));
            }
            continue;
        }
        for (const std::string& module : modules_used_by(source)) {
            const Path package = folder_of_imports(program.path) / module;
            add(Path(package) += ".py");
            std::error_code error;
            for (fs::directory_iterator entry(package, error), end; !error && entry != end;
                 entry.increment(error)) {
                if (entry->path().extension() == ".py") {
                    add(entry->path());
                }
            }
        }
    }
    files.erase(files.begin());
    return files;
}

std::vector<const Game*> games_in_the_language_of(const Program& program, Games games)
{
    std::vector<const Game*> found;
    for (const Game& game : games) {
        if (game.assignment != nullptr && game.assignment->language == program.language()) {
            found.push_back(&game);
        }
    }
    return found;
}

Program open_program(const Path& path, Games games, const ChosenAssignment& chosen)
{
    Program program = read_program(path, games);
    reading(printable(name_of(path)), [&] {
        if (chosen.game != nullptr) {
            assign_to(program, chosen, games);
            return;
        }
        find_library_and_game(program, games);
        if (program.game == nullptr) {
            Names libraries;
            for (const Game& each : games) {
                if (each.assignment != nullptr) {
                    libraries.push_back(each.assignment->library);
                }
            }
            throw BadInput(
                "it uses none of the assignments' libraries (" + joined(libraries) +
                "), so Hitlab cannot tell which game it is for. --game or --assignment says "
                "which, and hitlab run runs it with no tests");
        }
    });
    return program;
}

void assign_to(Program& program, const ChosenAssignment& chosen, Games games)
{
    const Language wanted = chosen.game->assignment->language;
    if (language_of(program.path).value_or(wanted) != wanted) {
        throw BadInput(std::string(chosen.file ? chosen.game->title : chosen.game->id) +
                       " is tested in " + std::string(language_name(wanted)));
    }
    program.game = chosen.game;
    program.own_assignment = chosen.file;
    program.assigned = Assigned::by_choice;
    find_library_and_game(program, games);
}

} // namespace hitlab
