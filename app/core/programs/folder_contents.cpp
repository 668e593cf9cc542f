#include "core/programs/folder_contents.h"

#include "core/source/imports.h"
#include "core/text/names.h"

#include <set>
#include <utility>

namespace hitlab {
namespace {

bool is_hidden(const Path& relative)
{
    return std::any_of(relative.begin(), relative.end(), [](const Path& part) {
        return name_of(part).starts_with('.') || part == "__MACOSX";
    });
}

// The game that a folder's file is tested for, if any.
const Game* game_in_a_folder(const Library& library, Games games, const ChosenAssignment& chosen)
{
    if (const Model* model = model_of(chosen.file)) {
        return library.language == model->language ? chosen.game : nullptr;
    }
    if (chosen.game != nullptr) {
        return library.name == chosen.game->assignment->library ? chosen.game : nullptr;
    }
    return game_using(library, games);
}

} // namespace

std::vector<std::string> place_in_order(const Path& path)
{
    constexpr std::size_t longest_number = 20;
    std::vector<std::string> parts;
    for (const Path& part : path) {
        std::string& key = parts.emplace_back();
        std::string digits;
        for (const char letter : name_of(part) + '\0') {
            if (letter >= '0' && letter <= '9' && digits.size() < longest_number) {
                digits += letter;
                continue;
            }
            key.append(digits.empty() ? 0 : longest_number - digits.size(), '0');
            key += std::exchange(digits, {});
            key += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        }
    }
    return parts;
}

FolderContents find_programs(const Path& folder, Games games, const ChosenAssignment& chosen)
{
    FolderContents contents;
    std::set<Path> imported; // parts of programs, which are tested through those
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
         !error && entry != end; entry.increment(error)) {
        const Path& path = entry->path();
        if (std::error_code ignored; !entry->is_regular_file(ignored)) {
            continue;
        }
        contents.passed_over.push_back(path);
        if (!is_source_code(path) || is_hidden(path.lexically_relative(folder))) {
            continue;
        }
        const std::string source = source_or_nothing(path);
        const Library library = program_from(path, source, games).library;
        if (is_a_library(path, source, games)) {
            continue;
        }
        const Game* its_game = game_in_a_folder(library, games, chosen);
        if (its_game == nullptr) {
            if (game_using(library, games) == nullptr) {
                contents.without_a_library.push_back(path);
            }
            continue;
        }
        contents.programs.push_back(chosen.game != nullptr
                                        ? FoundProgram{path, chosen, Assigned::by_choice}
                                        : FoundProgram{path, its_game});
        for (const std::string& module : modules_used_by(source)) {
            if (module != name_of(path.stem()) && module != path_of(library.name).stem()) {
                imported.insert(path.parent_path() / (module + ".py"));
            }
        }
    }
    if (error) {
        throw BadInput(printable(name_of(folder)) + ": cannot be read: " + error.message());
    }
    std::erase_if(contents.programs,
                  [&](const auto& each) { return imported.contains(each.path); });
    std::erase_if(contents.without_a_library,
                  [&](const Path& path) { return imported.contains(path); });
    std::sort(contents.without_a_library.begin(), contents.without_a_library.end());
    std::set<Path> tested;
    std::ranges::transform(contents.programs, std::inserter(tested, tested.end()),
                           &FoundProgram::path);
    std::erase_if(contents.passed_over, [&](const Path& path) { return tested.contains(path); });
    std::ranges::sort(contents.passed_over);
    std::sort(contents.programs.begin(), contents.programs.end(),
              [](const auto& one, const auto& other) {
                  return std::pair(place_in_order(one.path), one.path) <
                         std::pair(place_in_order(other.path), other.path);
              });
    return contents;
}

} // namespace hitlab
