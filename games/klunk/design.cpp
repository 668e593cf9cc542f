#include "klunk/design.h"

#include "kit/number_text.h"
#include "klunk/settings.h"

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

Design design_of(const Settings& settings)
{
    return {.half_width = settings[setting::half_width],
            .half_height = settings[setting::half_height],
            .centre = {settings[setting::centre_x], settings[setting::centre_y]},
            .step = settings[setting::step],
            .radius = settings[setting::radius],
            .height_follows = settings.is_following(setting::half_height)};
}

Box edges_of(const Design& design)
{
    const Point centre = design.centre;
    return {tidy(centre.x - design.half_width), tidy(centre.y - design.half_height),
            tidy(centre.x + design.half_width), tidy(centre.y + design.half_height)};
}

int moves_to_cover(double distance, double step)
{
    int moves = std::max(0, static_cast<int>(distance / step));
    while (tidy(moves * step) < tidy(distance)) {
        moves = moves + 1;
    }
    return moves;
}

// With step 250/3, the edge at 250 is 166.666666667 from 83.333333333, and that is two moves.
int moves_left(double distance, double step)
{
    constexpr double rounding = 1e-9;
    const int moves = moves_to_cover(distance, step);
    const bool is_between_decimals = tidy(step) != step;
    return is_between_decimals && moves > 1 && distance - (moves - 1) * step < rounding ? moves - 1
                                                                                        : moves;
}

Moves moves_to_edges(const Design& design)
{
    return {moves_to_cover(design.half_width, design.step),
            moves_to_cover(design.half_height, design.step)};
}

bool crosses_in_time(double half_size, double step)
{
    const int moves = moves_to_cover(2 * half_size, step);
    return moves >= fewest_crossing_moves && moves <= most_crossing_moves;
}

bool divides(double step, double half_size)
{
    return tidy(moves_to_cover(half_size, step) * step) == tidy(half_size);
}

bool crosses_in_time(const Design& design)
{
    return crosses_in_time(design.half_width, design.step) &&
           crosses_in_time(design.half_height, design.step);
}

bool stops_on_the_edge(const Design& design)
{
    return divides(design.step, design.half_width) && divides(design.step, design.half_height);
}

// Beside a corner the centre is one step from a second edge.
bool clears_the_corners(const Design& design)
{
    return design.radius <= design.step;
}

bool passes_all(const Design& design)
{
    return crosses_in_time(design) && stops_on_the_edge(design) && clears_the_corners(design);
}

double divided(double length, int parts)
{
    constexpr double rounding_error = 1e-12;
    const double part = length / parts;
    return std::abs(tidy(part) - part) < rounding_error ? tidy(part) : part;
}

std::vector<double> passing_steps(const Design& design)
{
    std::vector<double> steps;
    for (int moves = most_moves_to_edge; moves >= fewest_moves_to_edge; --moves) {
        Design tried = design;
        tried.step = divided(design.half_width, moves);
        if (crosses_in_time(tried) && stops_on_the_edge(tried)) {
            steps.push_back(tried.step);
        }
    }
    return steps;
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

std::string percent_visible(double share)
{
    return apart_from(100 * share, 50 * std::round(2 * share)) + "%";
}

} // namespace hitlab::klunk
