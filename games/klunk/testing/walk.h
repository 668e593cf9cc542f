#pragma once

// A route as a program played it.

#include "klunk/testing/keys/controls.h"

namespace hitlab::klunk {

struct Walk {
    Route route;
    std::vector<Sight> sights; // at the start and after each move, until it stopped
    std::vector<Point> places; // the centre at each sight, or where it should be if none was drawn
    bool stopped = false;      // at the last sight
    Record trouble;            // without its events, if it went wrong before it had stopped

    std::size_t moves() const { return sights.size() - 1; }
    bool stops_at(std::size_t move) const { return stopped && move == moves(); }
    bool had_trouble() const { return trouble.ending != Ending::finished; }
};

std::vector<Sight> sights_by_move(const Record& record, const Controls& controls); // from the start

// It makes one more move if only that can tell whether the program has stopped.
Walk play_route(Subject& subject, const Controls& controls, const Route& route);

// What the first moves show of a program's design.
struct SeenDesign {
    Frame frame;
    Point start;
    double radius = 0;
    ByDirection<std::optional<Direction>> key_for; // that really goes that way
    ByDirection<double> steps;                     // 0 where there is none

    double step_along(Direction way) const; // the opposite way's, or any, if it has none
    double moves_across(Direction way) const;
    double moves_to(Direction edge) const;
};

constexpr double longest_walk_tested = 300; // moves to an edge

SeenDesign design_seen_in(const Walk& first_move, const Controls& controls);

// To every point of every edge, and some that turn back. The plainest come first.
std::vector<Route> routes_for(const SeenDesign& design);

std::vector<Input> inputs_of(const Route& route, std::size_t moves);
Route route_of(std::span<const Input> moves);

} // namespace hitlab::klunk
