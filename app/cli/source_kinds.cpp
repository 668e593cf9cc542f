#include "cli/source_kinds.h"

#include "core/classes/archive.h"
#include "core/files/sources.h"
#include "core/model/open_assignment.h"
#include "core/programs/program_files.h"
#include "core/testing/system_rules.h"
#include "core/text/names.h"

namespace hitlab::cli {
namespace {

std::optional<SourceKind> kind_of_a_built_in(const std::string& source, Games games)
{
    if (game_called(source, games) != nullptr) {
        return SourceKind::game;
    }
    if (std::ranges::count(built_in_lessons(games), plain_name(source), &BuiltInLesson::id) > 0) {
        return SourceKind::lesson;
    }
    if (std::ranges::count(example_assignments(), source, &ExampleAssignment::id) > 0) {
        return SourceKind::assignment;
    }
    return std::nullopt;
}

std::optional<SourceKind> kind_of_a_file(const Path& path, Games games)
{
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        return SourceKind::folder;
    }
    if (!std::filesystem::is_regular_file(path, ignored)) { // a pipe can be read only once
        return std::nullopt;
    }
    if (is_source_code(path)) {
        return SourceKind::program;
    }
    if (is_a_zip(path)) {
        return SourceKind::zip;
    }
    if (names_an_assignment(name_of(path))) {
        return SourceKind::assignment;
    }
    try {
        return open_file(path, games).steps.empty() ? SourceKind::scenario : SourceKind::lesson;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::string_view kind_in_words(SourceKind kind)
{
    const Names words{"a game",    "a scenario", "a lesson", "an assignment",
                      "a program", "a zip",      "a folder"};
    return words.at(static_cast<std::size_t>(kind));
}

std::string command_that_takes(SourceKind kind, const std::string& name)
{
    const std::string typed = as_argument(name, "FILE");
    switch (kind) {
    case SourceKind::assignment:
        return "hitlab test YOUR_PROGRAM --assignment " + typed;
    case SourceKind::program:
        return "hitlab run " + typed + ", or hitlab test " + typed;
    case SourceKind::zip:
        return "hitlab class " + typed + " -o report";
    case SourceKind::folder:
        return "a file in it, or hitlab test " + typed;
    default:
        return "hitlab play " + typed;
    }
}

} // namespace

void refuse_other_kinds(const std::string& source, const std::vector<SourceKind>& wanted,
                        Games games)
{
    const auto is_wanted = [&wanted](std::optional<SourceKind> kind) {
        return kind && std::ranges::count(wanted, *kind) > 0;
    };
    const std::optional<SourceKind> built_in = kind_of_a_built_in(source, games);
    std::error_code ignored;
    const std::optional<SourceKind> kind = std::filesystem::exists(path_of(source), ignored)
                                               ? kind_of_a_file(path_of(source), games)
                                               : built_in;
    if (!kind || is_wanted(kind) || is_wanted(built_in)) {
        return;
    }
    Names wanted_words;
    std::ranges::transform(wanted, std::back_inserter(wanted_words), kind_in_words);
    const std::string name = printable(source);
    throw BadInput(name + ": it is " + std::string(kind_in_words(*kind)) + ", not " +
                   joined(wanted_words, " or ") + ". Try " + command_that_takes(*kind, name));
}

} // namespace hitlab::cli
