#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace hitlab {

using Path = std::filesystem::path;

Path path_of(std::string_view utf8);
std::string name_of(const Path& path); // in UTF-8

std::string read_file(const Path& path); // throws BadInput, also if it is over the size limit

// The old file stays whole until the new one is. Throws std::runtime_error, with the cause.
void write_file(const Path& path, std::string_view bytes);

std::string environment_variable(const char* name); // empty if it is not set
std::optional<Path> config_folder();                // the user's own; it may not exist yet

} // namespace hitlab
