#pragma once

#include "core/run/scenario.h"

namespace hitlab {

struct BoundaryCase {
    Scenario scenario; // always under the right rules
    std::string reason;
    std::vector<std::string_view> catches; // the mistakes that end it differently
};

// The game's cases for these settings. A mistake that none of them catches adds its own example.
std::vector<BoundaryCase> boundary_cases(const Scenario& scenario);

} // namespace hitlab
