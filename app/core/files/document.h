#pragma once

// Scenario and lesson files. docs/commands.md describes the format.

#include "core/run/lesson.h"

namespace hitlab {

constexpr int file_format = 1;

Document parse_document(std::string_view text, Games games); // throws BadInput, naming the line
std::string to_toml(const Scenario& scenario);

} // namespace hitlab
