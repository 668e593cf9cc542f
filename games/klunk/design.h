#pragma once

// The assignment's real puzzle: choosing a window, a step and a radius that make the rubric true.

#include "kit/parameter.h"
#include "klunk/rules.h"

namespace hitlab::klunk {

constexpr int fewest_crossing_moves = 3;
constexpr int most_crossing_moves = 10;

// From the centre to an edge is half a crossing.
constexpr int fewest_moves_to_edge = 2;
constexpr int most_moves_to_edge = 5;

struct Design {
    double half_width = 0;
    double half_height = 0;
    Point centre;
    double step = 0;
    double radius = 0;
    bool height_follows = false; // a change of the half width changes the half height too
};

Design design_of(const Settings& settings);
Box edges_of(const Design& design);

int moves_to_cover(double distance, double step);
int moves_left(double distance, double step); // for a distance between two rounded places
Moves moves_to_edges(const Design& design);
bool crosses_in_time(double half_size, double step);
bool divides(double step, double half_size);

bool crosses_in_time(const Design& design);
bool stops_on_the_edge(const Design& design);
bool clears_the_corners(const Design& design);
bool passes_all(const Design& design);

double divided(double length, int parts); // 2.1 / 3 is 0.7, as a person would type it
std::vector<double> passing_steps(const Design& design); // smallest first; there may be none

double visible_share(Circle circle, Box edge); // from 0 to 1
std::string percent_visible(double share);     // never rounded to 0%, 50% or 100%

} // namespace hitlab::klunk
