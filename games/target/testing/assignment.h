#pragma once

// Tests a program for Hit the Target. In the order of the work:
//
//     interview    what it asks, and what to answer
//     player       fires shots, and reads the board and the sentences off each record
//     series       fires the shots that probes, edges and gaps choose
//     phrasebook   what the sentences mean, with words, clause, hint and meaning
//     judges       what each test makes of one shot, with advice and likeness
//     shots        the worst of those, as a result with its proof
//     results      one result for each test

#include "kit/testing/assignment.h"

namespace hitlab::target {

namespace test {
constexpr Test runs{"runs", "It runs to its end"};
constexpr Test shot{"shot", "The shot goes where it is aimed"};
constexpr Test verdict{"verdict", "A hit is called a hit, and a miss a miss"};
constexpr Test hints_given{"hints_given", "Every miss gets a hint"};
constexpr Test hints_true{"hints_true", "No hint points the wrong way"};
} // namespace test

const Assignment& assignment();

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands);
std::string_view word_list(const Game& game); // words.txt

bool shows_a_sign(const Game& game, Subject& subject, std::string_view source); // signs.cpp

} // namespace hitlab::target
