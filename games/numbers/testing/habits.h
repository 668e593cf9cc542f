#pragma once

// Finds out how one program begins: its questions, its countdowns, and numerals that are no part of
// the board.

#include "numbers/testing/plays.h"

namespace hitlab::numbers::testing {

// Sets the clicker's habits. Gives why, if no answer of ours gets past one of its questions.
std::optional<std::string> learn_habits(Clicker& clicker, Subject& subject, int count);

} // namespace hitlab::numbers::testing
