#pragma once

// The programs that were opened lately, as they are kept in the user's folder.

#include "core/files/files.h"

#include <optional>
#include <vector>

namespace hitlab {

struct RecentProgram {
    Path path; // absolute
    // The id of the game that was chosen for it, or "none". If unset, its signs decide.
    std::optional<std::string> assignment;
    std::string assignment_file; // if an instructor's was opened for it

    bool operator==(const RecentProgram&) const = default;
};

using RecentPrograms = std::vector<RecentProgram>; // the latest first

constexpr const char* recent_file_name = "programs.toml";
constexpr const char* chosen_to_have_none = "none";

RecentProgram& move_to_the_front(RecentPrograms& recent, const Path& path); // or add it there
void add_missing(RecentPrograms& recent, const RecentPrograms& of_another_window);
std::string to_toml(const RecentPrograms& recent);
RecentPrograms parse_recent(std::string_view text); // throws BadInput

} // namespace hitlab
