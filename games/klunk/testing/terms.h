#pragma once

// The message and the number of moves that the assignment asks for. An instructor's file may
// change them.

#include "kit/testing/assignment.h"

namespace hitlab::klunk {

std::vector<Term> all_terms();
void check_demands(const Demands& demands);

std::string without_gaps(std::string_view text); // in lower case, without spaces

class Terms {
public:
    Terms() : Terms(Demands{}) {}
    explicit Terms(const Demands& demands);

    bool is_named_in(std::string_view text) const; // "Klunk", with or without its "!"
    bool is_said_in(std::string_view text) const;
    std::string moves_in_words() const; // "3 to 10 moves"

    std::string message;
    int fewest_moves; // from edge to edge
    int most_moves;

private:
    std::string letters_;
    std::string word_; // those without any signs at their ends
};

} // namespace hitlab::klunk
