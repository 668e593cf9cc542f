#pragma once

// Blackboard puts a receipt beside each hand-in. It starts with "Name: Ada Lovelace (a_lovelace)",
// in the site's language.

#include <optional>
#include <set>
#include <string>

namespace hitlab {

// A hand-in's name, such as "Lab_1_a_lovelace", has the assignment's before the username. These
// give where the username starts. Its receipt tells; or else it is after what all names share.
std::optional<std::size_t> start_of_the_username(const std::string& name,
                                                 const std::string& receipt);
std::size_t start_of_the_usernames(const std::set<std::string>& names); // at least one

std::optional<std::string> full_name_on(const std::string& receipt);

} // namespace hitlab
