#include "core/files/recent_file.h"

#include "core/files/document.h"
#include "core/files/toml_keys.h"

#include <sstream>

namespace hitlab {
namespace {

constexpr std::size_t most_kept = 200;

} // namespace

RecentProgram& move_to_the_front(RecentPrograms& recent, const Path& path)
{
    const Path whole = std::filesystem::absolute(path).lexically_normal();
    auto found = std::ranges::find(recent, whole, &RecentProgram::path);
    if (found == recent.end()) {
        recent.resize(std::min(recent.size(), most_kept - 1));
        found = recent.insert(recent.end(), {whole});
    }
    std::rotate(recent.begin(), found, found + 1);
    return recent.front();
}

void add_missing(RecentPrograms& recent, const RecentPrograms& of_another_window)
{
    for (const RecentProgram& other : of_another_window) {
        const auto found = std::ranges::find(recent, other.path, &RecentProgram::path);
        if (found == recent.end() && recent.size() < most_kept) {
            recent.push_back(other);
        } else if (found != recent.end() && !found->assignment) {
            found->assignment = other.assignment;
        }
    }
}

std::string to_toml(const RecentPrograms& recent)
{
    toml::array programs;
    for (const auto& [path, assignment, assignment_file] : recent) {
        toml::table program{{"path", name_of(path)}};
        if (assignment) {
            program.insert("assignment", *assignment);
        }
        if (!assignment_file.empty()) {
            program.insert("assignment_file", assignment_file);
        }
        programs.push_back(std::move(program));
    }
    std::ostringstream text;
    text << toml::table{{"format", file_format}, {"program", std::move(programs)}} << '\n';
    return text.str();
}

RecentPrograms parse_recent(std::string_view text)
{
    const toml::table table = parse_toml(text);
    RecentPrograms recent;
    for (std::size_t index = 0; table["program"][index]; ++index) {
        const toml::node_view program = table["program"][index];
        if (const auto path = program["path"].value<std::string>()) {
            recent.push_back({path_of(*path), program["assignment"].value<std::string>(),
                              program["assignment_file"].value_or(std::string())});
        }
    }
    return recent;
}

} // namespace hitlab
