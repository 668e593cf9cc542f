#pragma once

// The edges belong to the target. A turtle's sums are not quite ours, so it takes many shots to get
// a few that end exactly on one.

#include "target/testing/board.h"

namespace hitlab::target {

enum class EdgeShots { few, many };

std::vector<Aim> aims_at_the_edges(const Board& board, const Dialogue& dialogue, Edges edges,
                                   EdgeShots count);

// Shots that only rounding kept off an edge, each with its force corrected to end on it.
std::vector<Aim> second_tries_at_the_edges(std::span<const Attempt> attempts, const Board& board);

Edges edges_called_hits(std::span<const Attempt> attempts, const Board& board);

// Sets the board's `edges_called_misses` and `has_said_hit`.
void learn_verdicts(Board& board, std::span<const Attempt> attempts);

} // namespace hitlab::target
