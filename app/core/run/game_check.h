#pragma once

#include "kit/game.h"

namespace hitlab {

// Every way in which a game is put together wrongly, each as a sentence that names the part. The
// test "every game: it is put together as the kit needs" fails with them.
std::vector<std::string> faults_in_game(const Game& game);

} // namespace hitlab
