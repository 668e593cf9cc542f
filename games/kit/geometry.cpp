#include "kit/geometry.h"

#include <algorithm>
#include <cmath>

namespace hitlab {

double tidy(double value)
{
    constexpr double billion = 1e9;
    return std::round(value * billion) / billion + 0.0; // adding zero turns -0 into 0
}

double distance_between(Point first, Point second)
{
    const double dx = first.x - second.x;
    const double dy = first.y - second.y;
    return tidy(std::sqrt(dx * dx + dy * dy));
}

Point nearest_point_in(Box box, Point point)
{
    return {std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.bottom, box.top)};
}

Point centre_of(Box box)
{
    return {(box.left + box.right) / 2, (box.bottom + box.top) / 2};
}

Box box_around(Point centre, double half_size)
{
    return {centre.x - half_size, centre.y - half_size, centre.x + half_size, centre.y + half_size};
}

bool contains(Box box, Point point)
{
    return nearest_point_in(box, point) == point;
}

double within_one_turn(double angle)
{
    if (angle >= 0 && angle < full_turn) {
        return angle;
    }
    return std::fmod(std::fmod(angle, full_turn) + full_turn, full_turn);
}

double angle_of(Point point)
{
    return within_one_turn(std::atan2(point.y, point.x) * half_turn / pi);
}

Point point_at(double angle, double length)
{
    const double radians = angle * pi / half_turn;
    return {length * std::cos(radians), length * std::sin(radians)};
}

} // namespace hitlab
