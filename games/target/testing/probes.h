#pragma once

// Which shots are tried: a grid, and every place where a rule changes its mind.

#include "target/testing/board.h"

namespace hitlab::target {

double to_decimals(double value, int decimals);
int decimals_in(double value); // up to 10

std::vector<Aim> measuring_aims(const Dialogue& dialogue);

// `thinning` above 1 leaves out part of each grid, for a program whose every run is long.
std::vector<Aim> probing_aims(const Board& board, const Dialogue& dialogue, std::size_t thinning);

} // namespace hitlab::target
