#pragma once

// Tests a program for Hit the Target. In the order of the work:
//
//     dialogue     what it asks, and what to answer
//     player       fires shots, and reads the board and the sentences off each record
//     probes       which shots
//     phrasebook   what the sentences mean, with words and meaning
//     judges       what each test makes of one shot, with advice and likeness
//     results      one result for each test

#include "kit/testing/assignment.h"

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

const Assignment& assignment();

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands);

} // namespace hitlab::target
