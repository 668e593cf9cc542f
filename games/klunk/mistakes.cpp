#include "klunk/mistakes.h"

namespace hitlab::klunk {

namespace equals_edge {
bool may_move(Circle circle, Box edge, Trace& trace)
{
    const bool left_ok = WATCH(circle.x != edge.left);
    const bool right_ok = WATCH(circle.x != edge.right);
    const bool bottom_ok = WATCH(circle.y != edge.bottom);
    const bool top_ok = WATCH(circle.y != edge.top);
    return left_ok && right_ok && bottom_ok && top_ok;
}
} // namespace equals_edge

namespace rim_touch {
bool may_move(Circle circle, Box edge, Trace& trace)
{
    const bool left_ok = WATCH(circle.left() > edge.left);
    const bool right_ok = WATCH(circle.right() < edge.right);
    const bool bottom_ok = WATCH(circle.bottom() > edge.bottom);
    const bool top_ok = WATCH(circle.top() < edge.top);
    return left_ok && right_ok && bottom_ok && top_ok;
}
} // namespace rim_touch

namespace two_edges {
bool may_move(Circle circle, Box edge, Trace& trace)
{
    const bool right_ok = WATCH(circle.x < edge.right);
    const bool top_ok = WATCH(circle.y < edge.top);
    return right_ok && top_ok;
}
} // namespace two_edges

namespace and_for_or {
bool may_move(Circle circle, Box edge, Trace& trace)
{
    const bool left_ok = WATCH(circle.x > edge.left);
    const bool right_ok = WATCH(circle.x < edge.right);
    const bool bottom_ok = WATCH(circle.y > edge.bottom);
    const bool top_ok = WATCH(circle.y < edge.top);
    return (left_ok && right_ok) || (bottom_ok && top_ok);
}
} // namespace and_for_or

namespace y_flipped {
Moves after_move(Moves moves, Direction direction, Trace& trace)
{
    if (direction == Direction::up) {
        moves.up = NOTE(moves.up - 1);
    } else if (direction == Direction::down) {
        moves.up = NOTE(moves.up + 1);
    } else if (direction == Direction::left) {
        moves.right = NOTE(moves.right - 1);
    } else {
        moves.right = NOTE(moves.right + 1);
    }
    return moves;
}
} // namespace y_flipped

namespace drifting_sum {
double new_position(Travel travel, Trace& trace)
{
    const double place = NOTE(travel.before + travel.change);
    return place;
}
} // namespace drifting_sum

std::vector<Mistake> mistakes()
{
    using Walk = std::vector<std::string>;
    return {
        {.id = "equals_edge",
         .title = "!= or == for the edge",
         .explanation = "With step 60 the centre jumps from 240 to 300. It never equals 250, so "
                        "the circle never klunks.",
         .example = {.settings = {{"step", 60}}, .inputs = Walk(5, "right")},
         .rules = Rules{.may_move = equals_edge::may_move}},
        {.id = "rim_touch",
         .title = "The rim stops it",
         .explanation = "It stops when the rim touches an edge, not the centre, so a large circle "
                        "klunks too early.",
         .example = {.settings = {{"radius", 50}}, .inputs = Walk(4, "right")},
         .rules = Rules{.may_move = rim_touch::may_move}},
        {.id = "two_edges",
         .title = "Only two edges are tested",
         .explanation = "It forgets that x and y can be negative, so the circle leaves by the "
                        "left or the bottom.",
         .example = {.inputs = Walk(5, "left")},
         .rules = Rules{.may_move = two_edges::may_move}},
        {.id = "and_for_or",
         .title = "'and' confused with 'or'",
         .explanation = "It moves while x or y is inside. To stop, it needs an x edge and a y edge "
                        "at once, so only a corner stops the circle.",
         .example = {.inputs = Walk(5, "right")},
         .rules = Rules{.may_move = and_for_or::may_move}},
        {.id = "y_flipped",
         .title = "Up goes down",
         .explanation = "On many screens y points down, but here it points up. Subtracting from "
                        "y moves the circle down.",
         .example = {.inputs = Walk(2, "up")},
         .rules = Rules{.after_move = y_flipped::after_move}},
        {.id = "drifting_sum",
         .title = "The steps are added up",
         .explanation = "In a double, three steps of 0.7 add up to 2.0999999999999996. That is "
                        "short of an edge at 2.1, so the circle takes a fourth move and vanishes.",
         .example = {.settings = {{"half_width", 2.1}, {"step", 0.7}, {"radius", 0.5}},
                     .inputs = Walk(4, "right")},
         .rules = Rules{.new_position = drifting_sum::new_position},
         .mystery = Mystery::never,
         .cause = Cause::rounding},
    };
}

} // namespace hitlab::klunk
