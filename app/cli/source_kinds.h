#pragma once

// Telling a person who gives a command the wrong kind of thing which command does take it.

#include "core/run/scenario.h"

#include <string>

namespace hitlab::cli {

enum class SourceKind { game, scenario, lesson, assignment, program, zip, folder };

// Throws BadInput if the source is certainly of none of these kinds.
void refuse_other_kinds(const std::string& source, const std::vector<SourceKind>& wanted,
                        Games games);

} // namespace hitlab::cli
