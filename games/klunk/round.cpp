#include "klunk/round.h"

#include "kit/number_text.h"

#include <algorithm>
#include <cmath>

namespace hitlab::klunk {

KlunkRound::KlunkRound(const Setup& setup)
    : Round(outcome::ready),
      rules_(setup.rules(Rules{})), design_{setup.settings[setting::half_width],
                                            setup.settings[setting::step],
                                            setup.settings[setting::radius]},
      edge_(box_around({0, 0}, tidy(design_.half_width)))
{
}

Verdict KlunkRound::judge(const Input& input, Trace& trace)
{
    if (verdict().outcome != outcome::klunk) {
        moves_ = rules_.after_move(moves_, static_cast<Direction>(input.action), trace);
    }
    const bool stopped = rules_.has_reached_edge(circle_after(moves_), edge_, trace);
    return {stopped ? outcome::klunk : outcome::moved, centre(), distance_to_edge()};
}

Circle KlunkRound::circle_after(Moves moves) const
{
    return {position_after(moves.right, design_.step), position_after(moves.up, design_.step),
            design_.radius};
}

Point KlunkRound::centre() const
{
    const Circle circle = circle_after(moves_);
    return {circle.x, circle.y};
}

double KlunkRound::distance_to_edge() const
{
    return tidy(edge_.right - std::max(std::abs(centre().x), std::abs(centre().y)));
}

// Geometry only, so that it stays true whichever mistake is on.
std::string KlunkRound::detail() const
{
    const double distance = distance_to_edge();
    const std::string how_far = apart_from(std::abs(distance), 0);
    const std::string moves = counted(moves_to_cover(distance, design_.step), "move");
    if (verdict().outcome == outcome::ready) {
        return "Every edge is " + how_far + " from the centre: " + moves + ".";
    }

    const Point at = centre();
    const char* across = at.x < 0 ? "left" : "right";
    const char* upright = at.y < 0 ? "bottom" : "top";
    const std::string edge = std::abs(at.x) >= std::abs(at.y) ? across : upright;
    if (distance > 0 && verdict().outcome == outcome::moved) {
        return "The centre is " + how_far + " from the " + edge + " edge: " + moves + ".";
    }
    const std::string where =
        distance == 0 ? "exactly on" : how_far + (distance < 0 ? " past" : " short of");
    const double visible = visible_share(circle_after(moves_), edge_);
    return "The centre is " + where + " the " + edge + " edge, and " +
           apart_from(100 * visible, 50) + "% of the circle is visible.";
}

Report KlunkRound::report() const
{
    const Circle circle = circle_after(moves_);
    std::string message = "Up, down, left or right?";
    if (verdict().outcome != outcome::ready) {
        message = verdict().outcome == outcome::klunk ? "klunk!" : "Moved to " + rounded(centre());
    }
    return {.message = message,
            .detail = detail(),
            .fields = {{"x", circle.x},
                       {"y", circle.y},
                       {"distance", distance_to_edge()},
                       {"visible", visible_share(circle, edge_)}},
            .board = {{"x", "y", "radius"}, {{circle.x, circle.y, circle.radius}}},
            .finished = verdict().outcome == outcome::klunk};
}

} // namespace hitlab::klunk
