#pragma once

// The assignment's real puzzle: choosing three numbers that make the rubric come true.

#include "klunk/rules.h"

#include <vector>

namespace hitlab::klunk {

constexpr int fewest_crossing_moves = 3;
constexpr int most_crossing_moves = 10;

struct Design {
    double half_width = 0;
    double step = 0;
    double radius = 0;
};

int moves_to_cover(double distance, double step);
int crossing_moves(Design design);

bool crosses_in_time(Design design);
bool stops_on_the_edge(Design design);
bool clears_the_corners(Design design);
std::vector<double> passing_steps(double half_width); // smallest first

double visible_share(Circle circle, Box edge); // from 0 to 1

} // namespace hitlab::klunk
