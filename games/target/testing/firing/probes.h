#pragma once

// Which shots are tried: a grid, and every place where the right answer changes.

#include "target/testing/board.h"

namespace hitlab::target {

int decimals_in(double value); // up to 10

std::vector<Aim> measuring_aims(const Dialogue& dialogue);

struct Probes {
    std::vector<Aim> essential; // even for the slowest program
    std::vector<Aim> wide;      // each whole angle and force, decimals, and all round the target
    std::vector<Aim> close;     // a grid, and the target's surroundings
};

// `thinning` above 1 leaves out part of each grid, for a program whose every run is long. In
// each list, any first part is spread over the whole.
Probes probes_for(const Board& board, const Dialogue& dialogue, std::size_t thinning);

} // namespace hitlab::target
