#pragma once

// Reads one clause as a hint. Only a clause in one of a few known forms is read with certainty.

#include "target/testing/reading/clause.h"

#include <optional>

namespace hitlab::target {

enum class Way {
    greater_angle,
    smaller_angle,
    more_force,
    less_force,
    higher,
    lower,
    farther,
    nearer,
    left,
    right,
    told_where, // "It landed above the target" shows the way, and advises nothing
};

constexpr bool is_about_a_control(Way way)
{
    return way <= Way::less_force;
}

// Any reading counts as a hint while it is true. Only a certain one can be called false.
enum class Certainty {
    likely,  // a word or a sign had to be left out or corrected
    unnamed, // all was read, but it does not name what to change: "Too high"
    certain,
};

struct Hint {
    Way way;
    Certainty certainty;
};

std::optional<Hint> hint_in(const Clause& clause);

} // namespace hitlab::target
