#include "klunk/mistakes.h"

namespace hitlab::klunk {

namespace equals_edge {
bool has_reached_edge(Circle circle, Box edge, Trace& trace)
{
    const bool at_left = WATCH(circle.x == edge.left);
    const bool at_right = WATCH(circle.x == edge.right);
    const bool at_bottom = WATCH(circle.y == edge.bottom);
    const bool at_top = WATCH(circle.y == edge.top);
    return at_left || at_right || at_bottom || at_top;
}
} // namespace equals_edge

namespace rim_touch {
bool has_reached_edge(Circle circle, Box edge, Trace& trace)
{
    const double rim = circle.radius;
    const bool at_left = WATCH(tidy(circle.x - rim) <= edge.left);
    const bool at_right = WATCH(tidy(circle.x + rim) >= edge.right);
    const bool at_bottom = WATCH(tidy(circle.y - rim) <= edge.bottom);
    const bool at_top = WATCH(tidy(circle.y + rim) >= edge.top);
    return at_left || at_right || at_bottom || at_top;
}
} // namespace rim_touch

namespace two_edges {
bool has_reached_edge(Circle circle, Box edge, Trace& trace)
{
    const bool at_right = WATCH(circle.x >= edge.right);
    const bool at_top = WATCH(circle.y >= edge.top);
    return at_right || at_top;
}
} // namespace two_edges

namespace and_for_or {
bool has_reached_edge(Circle circle, Box edge, Trace& trace)
{
    const bool at_left = WATCH(circle.x <= edge.left);
    const bool at_right = WATCH(circle.x >= edge.right);
    const bool at_bottom = WATCH(circle.y <= edge.bottom);
    const bool at_top = WATCH(circle.y >= edge.top);
    return (at_left || at_right) && (at_bottom || at_top);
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
    return NOTE(travel.before + travel.change);
}
} // namespace drifting_sum

std::vector<Mistake> mistakes()
{
    using Walk = std::vector<std::string>;
    return {
        {.id = "equals_edge",
         .title = "== for the edge",
         .explanation = "With step 60 the centre jumps from 240 to 300. It never equals 250, so "
                        "the circle never klunks.",
         .example = {.settings = {{"step", 60}}, .inputs = Walk(5, "right")},
         .rules = Rules{.has_reached_edge = equals_edge::has_reached_edge}},
        {.id = "rim_touch",
         .title = "The rim stops it",
         .explanation = "It stops when the rim touches an edge, not the centre, so a large circle "
                        "klunks while it is still whole.",
         .example = {.settings = {{"radius", 50}}, .inputs = Walk(4, "right")},
         .rules = Rules{.has_reached_edge = rim_touch::has_reached_edge}},
        {.id = "two_edges",
         .title = "Only two edges are tested",
         .explanation = "It forgets that x and y can be negative, so the circle leaves by the "
                        "left or the bottom.",
         .example = {.inputs = Walk(5, "left")},
         .rules = Rules{.has_reached_edge = two_edges::has_reached_edge}},
        {.id = "and_for_or",
         .title = "and instead of or",
         .explanation = "It needs an x edge and a y edge at once, so only a corner stops the "
                        "circle.",
         .example = {.inputs = Walk(5, "right")},
         .rules = Rules{.has_reached_edge = and_for_or::has_reached_edge}},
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
