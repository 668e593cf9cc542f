#pragma once

// What differs between systems in starting and ending a process.

#include <functional>
#include <map>
#include <string>

namespace hitlab {

void prepare_for_children();

std::map<std::string, std::string> own_environment();

// Call it as soon as the process has started. It gives the function that ends the process and all
// that it has started, and waits for that. Outside Windows, the rest end only if the process has
// made a process group of its own.
std::function<void()> adopt_process_tree(int id);

} // namespace hitlab
