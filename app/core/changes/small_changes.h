#pragma once

// The small changes to a program that would undo one of a beginner's slips.

#include "core/testing/cause.h"
#include "core/text/edits.h"
#include "kit/testing/assignment.h"

namespace hitlab {

struct SmallChange {
    Slip slip = Slip::number; // that it would undo
    double cost = 0;          // the lowest is tried first: about 1 for a common slip, up to 5
    std::vector<Edit> edits;
    int line = 0; // of the first edit
    bool is_on_one_line = true;
};

// What is known about the program's trouble.
struct Clues {
    Leads leads;
    std::string error; // its message, if there is one
    int line_of_the_error = 0;
};

// No two make the same edits. Many will not compile.
std::vector<SmallChange> small_changes(std::string_view source, Language language,
                                       const Clues& clues);

} // namespace hitlab
