#pragma once

// A program's source as statements, each inside the one that governs it. Places are those of its
// Pieces. It reads what beginners write, and makes some sense of anything else.

#include "core/source/pieces.h"

namespace hitlab {

struct Statement {
    std::size_t first = 0;
    std::size_t end = 0;          // of a heading, before its block
    bool is_a_heading = false;    // such as `if (...)`, `else` or `def f():`
    std::size_t parent = nowhere; // the index of the heading above it
    bool is_in_a_block = false;   // so another statement could stand before or after it
};

// In their order.
std::vector<Statement> statements_of(const Pieces& pieces, Language language);

// C++ that tells its host each line that it runs. Its lines stay where they were.
std::string with_its_lines_traced(std::string_view source);

} // namespace hitlab
