#pragma once

// The numbers that are written in a program's source.

#include "kit/testing/assignment.h"

namespace hitlab {

// How a number is written, so that a new value can be written the same way.
struct Notation {
    bool is_whole = true; // it has no point and no exponent
    int base = 10;
    std::string prefix; // "0x"
    std::string suffix; // "f"
    bool operator==(const Notation&) const = default;
};

struct SourceNumber {
    std::string name;        // empty unless a name is set once, and to this number
    std::string nearby_word; // such as the function that it is given to
    std::string label;       // for one with no name: "right(…)", "distance <= …"
    int line = 0;
    int column = 0;          // in characters, from 1
    std::size_t in_line = 0; // how many tokens of its line before it look like numbers
    std::size_t offset = 0;  // in bytes
    std::string text;        // with its minus sign
    double value = 0;
    Notation notation;
    bool is_compared = false;                // it stands beside <, == or the like
    bool must_be_whole = false;              // its C++ type is a whole one
    bool has_a_declared_type = false;        // and not only that of the way it is written
    bool must_be_constant = false;           // so a new value takes a new compile
    bool needs_brackets_for_a_minus = false; // as in `a-5` and `5 ** 2`

    std::string place() const; // "8:17"
    bool operator==(const SourceNumber&) const = default;
};

// In their order. Those inside texts, comments and lines such as #pragma are not among them.
std::vector<SourceNumber> numbers_in(std::string_view source, Language language);

} // namespace hitlab
