#pragma once

// Picking up and dragging the handles of a round.

#include "kit/canvas.h"
#include "kit/game.h"

namespace hitlab::gui {

// A handle that has left the canvas, which shows `area`, can still be picked up at the edge.
Point grip_of(const Handle& handle, Box area);
std::optional<Handle> handle_at(std::span<const Handle> handles, Point place, Box area);

// Snapped as their sliders would snap them.
std::vector<Change> changes_by_a_drag(const Game& game, const Round& round, const Handle& handle,
                                      Point from, Point to);

} // namespace hitlab::gui
