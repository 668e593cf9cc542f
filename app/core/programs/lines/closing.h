#pragma once

// The last click or Enter, which only ends a program.

#include "core/programs/live_run.h"

namespace hitlab {

bool is_about_closing(std::string_view text); // "Click to quit"

const Asked* open_question_of(const Record& record); // null unless it ends by waiting at one
bool is_typed(const Asked& question);

// `record` is the run so far. If closing it ends it, and it draws nothing more, what it prints
// meanwhile is added. That stands before any open question.
void add_what_it_prints_on_closing(LiveRun& run, Seed seed, Record& record);

} // namespace hitlab
