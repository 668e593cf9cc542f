#pragma once

// Blackboard puts a receipt beside each hand-in. It starts with "Name: Ada Lovelace (a_lovelace)",
// in the site's language.

#include <optional>
#include <string>
#include <vector>

namespace hitlab {

struct BlackboardFile {
    std::string assignment_and_username; // "Lab_1_a_lovelace"
    std::string receipt;                 // its text, or empty if the file is no receipt
};

// Where the username starts in each of them. There must be at least one.
std::size_t start_of_the_usernames(const std::vector<BlackboardFile>& files);

std::optional<std::string> full_name_on(const std::string& receipt);

} // namespace hitlab
