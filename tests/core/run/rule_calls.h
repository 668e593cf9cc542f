#pragma once

// Calls of the three games' compiled rules, right and wrong, for their Python to be held against.

#include "kit/game.h"

#include <nlohmann/json.hpp>

namespace hitlab::tests {

struct RuleCall {
    std::string_view mistake; // empty for a right rule
    std::string_view name;
    nlohmann::json arguments; // as the Python takes them
    nlohmann::json result;
    std::vector<Reading> readings;
    std::vector<int> draws; // what the generator gives
};

// On a grid that holds every boundary, and at seeded random places.
std::vector<RuleCall> calls_of_rules(const Game& game);

} // namespace hitlab::tests
