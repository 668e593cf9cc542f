#pragma once

// What one line of a program's output says about a shot.

#include "kit/testing/assignment.h"
#include "target/testing/reading/hint.h"

#include <map>

namespace hitlab::target {

enum class Clarity {
    understood,
    strange,  // some part could not be read
    doubtful, // such a part names the angle or the force, so it may well be a hint
};

struct Meaning {
    bool hit = false;
    bool miss = false;
    bool refusal = false;
    std::map<Way, Certainty> ways;
    bool offers_a_choice = false; // "more force or a greater angle" is true if either is
    Clarity clarity = Clarity::understood;
    bool has_a_saying = false; // by a Saying
    bool is_learnt = false;    // from when it is said, not from its words
    bool is_constant = false;  // every shot gets it
    bool is_the_only_miss_message = false;

    bool says_something() const { return hit || miss || !ways.empty(); }
};

// For Assignment::meanings. The four hints are in the order of Way.
constexpr std::array<std::string_view, 7> meaning_names{
    "hit", "miss", "greater angle", "smaller angle", "more force", "less force", "nothing"};

Meaning meaning_of(std::string_view line, const Dictionary& dictionary,
                   std::span<const Saying> sayings);

} // namespace hitlab::target
