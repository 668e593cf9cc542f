#pragma once

// What one line of a program's output says about a shot.

#include "kit/testing/assignment.h"
#include "target/testing/reading/words.h"

#include <set>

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

enum class Clarity {
    understood,
    strange,  // some part has only unknown words
    doubtful, // it looks like a hint, and could point either way
};

struct Meaning {
    bool hit = false;
    bool miss = false;
    bool refusal = false;
    std::set<Way> ways;
    bool offers_a_choice = false; // "more force or a greater angle" is true if either is
    Clarity clarity = Clarity::understood;
    bool is_settled = false;  // by a Saying
    bool is_learnt = false;   // from when it is said, not from its words
    bool is_constant = false; // every shot gets it

    bool says_something() const { return hit || miss || !ways.empty(); }
};

// For Assignment::meanings. The four hints are in the order of Way.
constexpr std::array<std::string_view, 7> meaning_names{
    "hit", "miss", "greater angle", "smaller angle", "more force", "less force", "nothing"};

Meaning meaning_of(std::string_view line, const Dictionary& dictionary,
                   std::span<const Saying> sayings);

} // namespace hitlab::target
