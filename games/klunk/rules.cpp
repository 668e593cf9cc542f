#include "klunk/rules.h"

namespace hitlab::klunk {

Moves after_move(Moves moves, Direction direction, Trace& trace)
{
    if (direction == Direction::up) {
        moves.up = NOTE(moves.up + 1);
    } else if (direction == Direction::down) {
        moves.up = NOTE(moves.up - 1);
    } else if (direction == Direction::left) {
        moves.right = NOTE(moves.right - 1);
    } else {
        moves.right = NOTE(moves.right + 1);
    }
    return moves;
}

// Without tidy(), three steps of 0.7 would fall just short of 2.1.
double new_position(Travel travel, Trace& trace)
{
    return NOTE(tidy(travel.start + travel.moves * travel.step));
}

bool has_reached_edge(Circle circle, Box edge, Trace& trace)
{
    const bool at_left = WATCH(circle.x <= edge.left);
    const bool at_right = WATCH(circle.x >= edge.right);
    const bool at_bottom = WATCH(circle.y <= edge.bottom);
    const bool at_top = WATCH(circle.y >= edge.top);
    return at_left || at_right || at_bottom || at_top;
}

} // namespace hitlab::klunk
