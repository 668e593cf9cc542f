#pragma once

// What to type to move a program's circle. It is found by trying.

#include "kit/testing/assignment.h"
#include "klunk/testing/sight.h"

namespace hitlab::klunk {

using Route = std::vector<Direction>;

struct Controls {
    std::vector<std::string> opening; // answers to whatever comes before the first direction
    Each<std::string> keys;
    bool keys_have_meanings = true;        // digits have none
    Each<Point> changes;                   // what each key does to the centre, from the start
    std::optional<std::string> after_each; // the answer to "Go on?"
    bool player_sets_the_sizes = false;    // an opening answer is the step, the radius or the like
    Terms terms;                           // that it is played by

    std::size_t replies_in(std::size_t moves) const;
    Script script_for(const Route& route) const;
};

struct Search {
    std::optional<Controls> controls;
    // Without them, the run that tells most about why, and what was typed in it.
    Record record;
    std::vector<std::string> typed;
    bool ignores_every_answer = false; // it asks for a direction, and then just ends
};

Search find_controls(Subject& subject, const Terms& terms);
std::optional<Controls> with_its_new_steps(Subject& subject, Controls controls); // if it still asks

Script script_of(const std::vector<std::string>& answers);

} // namespace hitlab::klunk
