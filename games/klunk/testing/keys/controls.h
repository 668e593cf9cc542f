#pragma once

// What to type to move a program's circle.

#include "kit/testing/assignment.h"
#include "klunk/testing/sight.h"

namespace hitlab::klunk {

using Route = std::vector<Direction>;

struct Controls {
    std::vector<std::string> opening; // answers to whatever comes before the first direction
    ByDirection<std::string> keys;
    bool keys_have_meanings = true;        // false for digits, where any may go up
    ByDirection<Point> changes;            // what each key does to the centre, from the start
    std::optional<std::string> after_each; // the answer to "Go on?"
    bool player_sets_the_sizes = false;    // an opening answer is the step, the radius or the like
    Terms terms;                           // that it is played by

    std::size_t replies_in(std::size_t moves) const;
    Script script_for(const Route& route) const;
};

Script script_of(const std::vector<std::string>& answers);

} // namespace hitlab::klunk
