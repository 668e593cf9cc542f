#pragma once

// The ball is the circle that answers the moves. Any other is a part of it, or scenery.

#include "klunk/testing/sight.h"

namespace hitlab::klunk {

// Sets each sight's `ball` and `leftover` from its circles. The game starts at the `first`.
void find_the_ball(std::span<Sight> sights, std::size_t first);

} // namespace hitlab::klunk
