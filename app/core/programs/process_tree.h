#pragma once

// What differs between systems in starting and ending a process.

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hitlab {

void prepare_for_children();

using Environment = std::map<std::string, std::string>; // on Windows, its names are in capitals

void add_variable(Environment& variables, std::string_view entry); // NAME=VALUE, unless it has one

std::vector<std::string> own_environment_with(Environment changes); // each is NAME=VALUE

// On Windows, g++ cannot work in a folder with letters that the system's language lacks.
std::filesystem::path with_ascii_names(const std::filesystem::path& folder);

std::string crash_in_words(int exit_status); // "it crashed", with the cause if that tells it

// Call it as soon as the process has started. It gives the function that ends the process and all
// that it has started, and waits for that. Outside Windows, the rest end only if the process has
// made a process group of its own.
std::function<void()> adopt_process_tree(int id);

} // namespace hitlab
