#include "klunk/round.h"

#include "kit/number_text.h"

#include <algorithm>
#include <cmath>

namespace hitlab::klunk {
namespace {

struct Gap {
    const char* edge_name;
    double distance; // negative once past
};

Gap gap_to_nearest_edge(Point at, Box edge)
{
    return std::min({Gap{"right", tidy(edge.right - at.x)}, Gap{"left", tidy(at.x - edge.left)},
                     Gap{"top", tidy(edge.top - at.y)}, Gap{"bottom", tidy(at.y - edge.bottom)}},
                    [](Gap one, Gap other) { return one.distance < other.distance; });
}

std::string way_to_go(double distance, double step, const std::string& to)
{
    return apart_from(distance, 0) + " from " + to + ": " +
           counted(moves_left(distance, step), "move") + ".";
}

std::string room_at_the_start(const Design& design)
{
    const auto room = [&design](double half_size) {
        return apart_from(half_size, 0) +
               " from the centre: " + counted(moves_to_cover(half_size, design.step), "move") + ".";
    };
    if (design.half_width == design.half_height) {
        return "Every edge is " + room(design.half_width);
    }
    return "The sides are " + room(design.half_width) + " The top and bottom are " +
           room(design.half_height);
}

} // namespace

KlunkRound::KlunkRound(const Setup& setup)
    : Round(outcome::ready), rules_(setup.rules(Rules{})), design_(design_of(setup.settings)),
      edge_(edges_of(design_)), place_(start())
{
}

Verdict KlunkRound::judge(const Input& input, Trace& trace)
{
    if (verdict().outcome != outcome::klunk) {
        move(place_, static_cast<Direction>(input.action), trace);
    }
    const bool stopped = !rules_.may_move(place_.circle, edge_, trace);
    return {stopped ? outcome::klunk : outcome::moved, centre(),
            gap_to_nearest_edge(centre(), edge_).distance};
}

KlunkRound::Place KlunkRound::start() const
{
    return {.circle = {design_.centre.x, design_.centre.y, design_.radius}};
}

void KlunkRound::move(Place& place, Direction direction, Trace& trace) const
{
    const Moves before = place.moves;
    place.moves = rules_.after_move(before, direction, trace);
    const auto follow = [&](double& position, double from, int earlier, int moves) {
        if (moves != earlier) {
            const double change = (moves - earlier) * design_.step;
            position = rules_.new_position({from, moves, design_.step, position, change}, trace);
        }
    };
    follow(place.circle.x, design_.centre.x, before.right, place.moves.right);
    follow(place.circle.y, design_.centre.y, before.up, place.moves.up);
}

// As a player sees it, without the rounding error of a drifting sum.
Point KlunkRound::centre() const
{
    return {tidy(place_.circle.x), tidy(place_.circle.y)};
}

// Geometry only, so that it stays true whichever mistake is on.
std::string KlunkRound::detail() const
{
    if (verdict().outcome == outcome::ready) {
        return room_at_the_start(design_);
    }
    const auto [name, distance] = gap_to_nearest_edge(centre(), edge_);
    const std::string edge = "the " + std::string(name) + " edge";
    if (distance > 0 && verdict().outcome == outcome::moved) {
        return "The centre is " + way_to_go(distance, design_.step, edge);
    }
    const Circle circle = place_.circle;
    if (Trace silent; distance == 0 && may_move(circle, edge_, silent)) {
        return "The centre is at (" + exact(circle.x) + ", " + exact(circle.y) +
               "), just short of " + edge + ".";
    }
    const std::string how_far = apart_from(std::abs(distance), 0);
    const std::string where =
        distance == 0 ? "exactly on " : how_far + (distance < 0 ? " past " : " short of ");
    return "The centre is " + where + edge + ", and " +
           percent_visible(visible_share(circle, edge_)) + " of the circle is visible.";
}

Report KlunkRound::report() const
{
    const Circle circle = place_.circle;
    std::string message = "Up, down, left or right?";
    if (verdict().outcome != outcome::ready) {
        message = verdict().outcome == outcome::klunk ? "klunk!" : "Moved to " + rounded(centre());
    }
    return {.message = message,
            .detail = detail(),
            .fields = {{"x", circle.x},
                       {"y", circle.y},
                       {"distance", gap_to_nearest_edge(centre(), edge_).distance},
                       {"visible", visible_share(circle, edge_)}},
            .board = {{"x", "y", "radius"}, {{circle.x, circle.y, circle.radius}}},
            .finished = verdict().outcome == outcome::klunk};
}

} // namespace hitlab::klunk
