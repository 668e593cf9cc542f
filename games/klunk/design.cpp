#include "klunk/design.h"

#include <algorithm>
#include <cmath>

namespace hitlab::klunk {
namespace {

// The area under the rim of a circle of radius 1, from its centre out to x.
double area_under_rim(double x)
{
    return (x * std::sqrt(1 - x * x) + std::asin(x)) / 2;
}

// How much of a circle of radius 1 lies in the rectangle between its centre and a corner.
double area_up_to(double corner_x, double corner_y)
{
    const double x = std::min(std::abs(corner_x), 1.0);
    const double y = std::min(std::abs(corner_y), 1.0);
    const double flat_part = std::min(x, std::sqrt(1 - y * y)); // until the rim dips below y
    const double area = flat_part * y + area_under_rim(x) - area_under_rim(flat_part);
    return corner_x * corner_y < 0 ? -area : area;
}

} // namespace

int moves_to_cover(double distance, double step)
{
    int moves = std::max(0, static_cast<int>(distance / step));
    while (position_after(moves, step) < tidy(distance)) {
        moves = moves + 1;
    }
    return moves;
}

int crossing_moves(Design design)
{
    return moves_to_cover(2 * design.half_width, design.step);
}

bool crosses_in_time(Design design)
{
    const int moves = crossing_moves(design);
    return moves >= fewest_crossing_moves && moves <= most_crossing_moves;
}

bool stops_on_the_edge(Design design)
{
    const int moves = moves_to_cover(design.half_width, design.step);
    return position_after(moves, design.step) == tidy(design.half_width);
}

// Beside a corner the centre is one step from a second edge.
bool clears_the_corners(Design design)
{
    return design.radius <= design.step;
}

// From the centre to an edge is half a crossing: 5, 4, 3 or 2 moves.
std::vector<double> passing_steps(double half_width)
{
    return {half_width / 5, half_width / 4, half_width / 3, half_width / 2};
}

double visible_share(Circle circle, Box edge)
{
    const double left = (edge.left - circle.x) / circle.radius;
    const double right = (edge.right - circle.x) / circle.radius;
    const double bottom = (edge.bottom - circle.y) / circle.radius;
    const double top = (edge.top - circle.y) / circle.radius;
    const double area = area_up_to(right, top) - area_up_to(left, top) - area_up_to(right, bottom) +
                        area_up_to(left, bottom);
    return tidy(area / pi);
}

} // namespace hitlab::klunk
