#pragma once

// What the game adds to the picture of a program that a person plays.

#include "target/testing/board.h"

namespace hitlab::target {

// If those are the very answers that the tests give for one shot, and no other shot follows.
std::optional<Aim> aim_answered(const Dialogue& dialogue, std::span<const Exchange> exchanges);

Review review_of_the_board(const Board& board, const Record& picture); // with no verdict
Review review_of_a_shot(const Attempt& attempt, const Dialogue& dialogue, const Record& picture);

} // namespace hitlab::target
