#include "target/field.h"

#include <algorithm>
#include <cmath>

namespace hitlab::target {
namespace {

// An end point is rounded to 1e-9 before it is judged, so this much outside is still a hit.
constexpr double rounding = 0.5e-9;

// Keeps the lengths at which a shot that gains `pace` for each unit is between `low` and `high`.
Range narrow(Range lengths, double pace, double low, double high)
{
    if (pace == 0) {
        return low <= 0 && high >= 0 ? lengths : Range{1, 0};
    }
    const double at_low = (low - rounding) / pace;
    const double at_high = (high + rounding) / pace;
    return {std::max(lengths.from, std::min(at_low, at_high)),
            std::min(lengths.to, std::max(at_low, at_high))};
}

// The part of the target in reach is bounded by the target's sides and by two circles. Its
// outermost angles are at its corners: the target's own, and where a circle cuts a side.
std::vector<Point> possible_corners(const Field& field)
{
    const Box box = field.target;
    std::vector<Point> corners{
        {box.left, box.bottom}, {box.left, box.top}, {box.right, box.bottom}, {box.right, box.top}};
    for (const double radius : {field.shortest_shot, field.longest_shot}) {
        for (const double sign : {-1.0, 1.0}) {
            for (const double x : {box.left, box.right}) {
                if (std::abs(x) <= radius) {
                    corners.push_back({x, tidy(sign * std::sqrt(radius * radius - x * x))});
                }
            }
            for (const double y : {box.bottom, box.top}) {
                if (std::abs(y) <= radius) {
                    corners.push_back({tidy(sign * std::sqrt(radius * radius - y * y)), y});
                }
            }
        }
    }
    return corners;
}

} // namespace

Field field_of(Point corner, double size, double force_factor)
{
    const Box box{tidy(corner.x), tidy(corner.y), tidy(corner.x + size), tidy(corner.y + size)};
    return field_of(box, {tidy(least_force * force_factor), tidy(greatest_force * force_factor)});
}

Field field_of(Box box, Range lengths)
{
    const Point far_corner{std::max(-box.left, box.right), std::max(-box.bottom, box.top)};
    Field field{.target = box,
                .shortest_shot = lengths.from,
                .longest_shot = lengths.to,
                .nearest = distance_between({}, nearest_point_in(box, {})),
                .farthest = distance_between({}, far_corner)};

    for (const Point point : possible_corners(field)) {
        if (!contains(box, point)) {
            continue;
        }
        const double length = distance_between({}, point);
        if (length >= field.shortest_shot - 3 * rounding &&
            length <= field.longest_shot + 3 * rounding) {
            field.limit_angles.push_back(angle_of(point));
        }
    }
    std::sort(field.limit_angles.begin(), field.limit_angles.end());
    return field;
}

std::optional<Range> lengths_that_hit(double angle, const Field& field)
{
    const Point pace = point_at(within_one_turn(angle), 1);
    Range lengths{field.shortest_shot, field.longest_shot};
    lengths = narrow(lengths, pace.x, field.target.left, field.target.right);
    lengths = narrow(lengths, pace.y, field.target.bottom, field.target.top);
    if (lengths.from > lengths.to) {
        return std::nullopt;
    }
    return lengths;
}

double turn_to_good_angle(double angle, const Field& field)
{
    const double from = within_one_turn(angle);
    double shortest = half_turn;
    for (const double limit : field.limit_angles) {
        double turn = limit - from;
        if (turn > half_turn) {
            turn = turn - full_turn;
        } else if (turn <= -half_turn) {
            turn = turn + full_turn;
        }
        if (std::abs(turn) < std::abs(shortest)) {
            shortest = turn;
        }
    }
    return shortest;
}

std::vector<Range> good_angles(const Field& field)
{
    std::vector<double> limits = field.limit_angles;
    if (limits.empty()) {
        limits.push_back(0); // then every angle is good, or none is
    }
    limits.push_back(limits.front() + full_turn);

    std::vector<Range> arcs;
    for (std::size_t index = 0; index + 1 < limits.size(); ++index) {
        const Range gap{limits[index], limits[index + 1]};
        if (!lengths_that_hit((gap.from + gap.to) / 2, field)) {
            continue;
        }
        if (!arcs.empty() && arcs.back().to == gap.from) {
            arcs.back().to = gap.to;
        } else {
            arcs.push_back(gap);
        }
    }
    if (arcs.size() > 1 && arcs.back().to == arcs.front().from + full_turn) {
        arcs.back().to = arcs.front().to + full_turn;
        arcs.erase(arcs.begin());
    }
    return arcs;
}

Box grown_by(double amount, Box box)
{
    return {box.left - amount, box.bottom - amount, box.right + amount, box.top + amount};
}

} // namespace hitlab::target
