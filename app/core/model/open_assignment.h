#pragma once

// Assignment files, and the examples in examples/assignments, which are built into Hitlab.

#include "core/assignments/assignment_file.h"
#include "core/files/files.h"

namespace hitlab {

// `source` is a path, or an example's id. These throw BadInput.
SharedAssignment open_assignment(const std::string& source, Games games);
SharedAssignment assignment_from(std::string_view text, const std::string& source, Games games);

// Of a file that a model's results are about to go into. Throws BadInput if it holds anything else.
std::optional<AssignmentFile> earlier_assignment_in(const Path& path, Games games);

struct ExampleAssignment {
    std::string id;         // "house-assignment"
    std::string name;       // "house"
    std::string_view about; // its first line, which is a comment
    std::string_view text;
};

std::vector<ExampleAssignment> example_assignments();
bool names_an_assignment(const std::string& source); // false too if it cannot be read

// A source that opens it from any folder.
std::string as_remembered(const OwnAssignment& assignment);

} // namespace hitlab
