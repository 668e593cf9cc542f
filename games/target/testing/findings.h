#pragma once

// What all the tests together make of one shot, for the window.

#include "target/round.h"
#include "target/testing/board.h"

namespace hitlab::target {

namespace finding {
constexpr Outcome right_hit{"right hit", Tone::good};
constexpr Outcome right_miss{"right miss"};
constexpr Outcome wrong_shot{"wrong shot", Tone::bad};
constexpr Outcome wrong_verdict{"wrong verdict", Tone::bad};
constexpr Outcome false_hint{"false hint", Tone::bad};
constexpr Outcome no_hint{"no hint", Tone::bad};
constexpr Outcome crash{"crash", Tone::bad};
constexpr Outcome refused{"refused"};
constexpr Outcome not_allowed{"outside its range"};
constexpr Outcome unclear{"unclear"};
} // namespace finding

Outcome finding_of(const Attempt& attempt, const Dialogue& dialogue);

// What the right rules make of a shot on the program's board. It needs a target.
TargetRound right_round(const Board& board, Aim aim);

// What the program did, and what is right. They differ only where the tests find a fault.
std::pair<Verdict, Verdict> verdicts_of(const Attempt& attempt, const Dialogue& dialogue);

} // namespace hitlab::target
