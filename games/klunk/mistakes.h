#pragma once

#include "kit/game.h"
#include "klunk/rules.h"

namespace hitlab::klunk {

// The functions that a mistake can replace.
struct Rules {
    decltype(&klunk::after_move) after_move = klunk::after_move;
    decltype(&klunk::new_position) new_position = klunk::new_position;
    decltype(&klunk::may_move) may_move = klunk::may_move;
};

std::vector<Mistake> mistakes();

} // namespace hitlab::klunk
