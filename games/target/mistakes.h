#pragma once

#include "kit/game.h"
#include "target/rules.h"

namespace hitlab::target {

// The functions that a mistake can replace.
struct Rules {
    decltype(&target::end_point) end_point = target::end_point;
    decltype(&target::is_hit) is_hit = target::is_hit;
    decltype(&target::hints_for) hints_for = target::hints_for;
};

std::vector<Mistake> mistakes();

} // namespace hitlab::target
