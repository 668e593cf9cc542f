#pragma once

// Saving without destroying somebody's work.

#include "core/files/files.h"
#include "core/run/scenario.h"
#include "kit/testing/assignment.h"

namespace hitlab {

std::optional<Language> language_of(const Path& path); // of a program, going by its name

// Throws BadInput if the file holds a lesson or a program, even one that does not load.
void refuse_to_replace_work(const Path& path);

// Writes a program's file, but throws BadInput if it no longer holds what was read from it.
void rewrite_program(const Path& path, std::string_view as_it_was_read, std::string_view source);

// A run that goes on from the scenario `old_text`, with that file's title and comments. Its
// `expect` stays too, for as long as it is about the same inputs.
std::string continued_toml(const Scenario& run, std::string_view old_text, Games games);

} // namespace hitlab
