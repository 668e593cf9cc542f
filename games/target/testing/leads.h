#pragma once

// For the search for a red's cause.

#include "target/testing/board.h"

namespace hitlab::target {

std::vector<Aim> sample_aims(const Board& board, const Dialogue& dialogue);

// A change to the source may have brought back the assignment's own target, or its force factor.
Board board_after_a_change(const Attempt& on_the_old_board, const Record& record,
                           const Dialogue& dialogue);

TestIds tests_failed_in(const Attempt& attempt);
Leads leads_of(const Test& test, const Board& board);

} // namespace hitlab::target
