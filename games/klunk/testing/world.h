#pragma once

// A program's design as the game's settings, and what our own rules do with those.

#include "klunk/testing/walk.h"

namespace hitlab::klunk {

// A third of 250 keeps all its digits, or three steps would miss the edge.
double step_as_written(const SeenDesign& design);

World world_of(const SeenDesign& design);

// What of a walk must be the same for a mistake to be the likely cause.
enum class Likeness { first_moves, where_it_stops };

// The one mistake that plays every walk as the program did, if the right rules do not.
const Mistake* mistake_like(const Game& game, const SeenDesign& design, std::span<const Walk> walks,
                            Likeness likeness);

} // namespace hitlab::klunk
