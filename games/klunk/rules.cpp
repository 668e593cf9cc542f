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

// Without the rounding, three steps of 0.7 would fall just short of 2.1.
double new_position(Travel travel, Trace& trace)
{
    const double place = NOTE(travel.start + travel.moves * travel.step);
    return round_to(place, 9);
}

// The condition of the assignment's `while` loop.
bool may_move(Circle circle, Box edge, Trace& trace)
{
    const bool left_ok = WATCH(circle.x > edge.left);
    const bool right_ok = WATCH(circle.x < edge.right);
    const bool bottom_ok = WATCH(circle.y > edge.bottom);
    const bool top_ok = WATCH(circle.y < edge.top);
    return left_ok && right_ok && bottom_ok && top_ok;
}

} // namespace hitlab::klunk
