#pragma once

#include "kit/game.h"

namespace hitlab {

// The games named in games/CMakeLists.txt, in that order. The build writes this function.
const std::vector<Game>& all_games();

} // namespace hitlab
