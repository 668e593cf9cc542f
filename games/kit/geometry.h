#pragma once

// The functions that every verdict needs are inline, because a map makes millions of verdicts.

#include <algorithm>
#include <cmath>

namespace hitlab {

constexpr double pi = 3.14159265358979323846;
constexpr double full_turn = 360;
constexpr double half_turn = 180;

struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

// Both ends belong to it.
struct Range {
    double from = 0;
    double to = 0;
    bool operator==(const Range&) const = default;
};

// `bottom` is the smaller y, whichever way y points on the screen.
struct Box {
    double left = 0;
    double bottom = 0;
    double right = 0;
    double top = 0;
};

// Rounds to nine decimals, which removes the dust that binary fractions leave: 3 * 0.7 becomes 2.1.
inline double tidy(double value)
{
    constexpr double billion = 1e9;
    return std::round(value * billion) / billion + 0.0; // adding zero turns -0 into 0
}

// Python's round(value, decimals), for a rule in which rounding decides the verdict. With nine
// decimals it is tidy(), under a name that a reader of the Why panel can guess.
inline double round_to(double value, int decimals)
{
    double scale = 1;
    for (int decimal = 0; decimal < decimals; ++decimal) {
        scale *= 10;
    }
    return std::round(value * scale) / scale + 0.0; // adding zero turns -0 into 0
}

inline double distance_between(Point first, Point second)
{
    const double dx = first.x - second.x;
    const double dy = first.y - second.y;
    return tidy(std::sqrt(dx * dx + dy * dy));
}

inline Point nearest_point_in(Box box, Point point)
{
    return {std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.bottom, box.top)};
}

Point centre_of(Box box);
Box box_around(Point centre, double half_size);
bool contains(Box box, Point point);

// Angles are in degrees, anticlockwise from east.

// The same direction, from 0 up to 360.
inline double within_one_turn(double angle)
{
    if (angle >= 0 && angle < full_turn) {
        return angle;
    }
    return std::fmod(std::fmod(angle, full_turn) + full_turn, full_turn);
}

double angle_of(Point point); // as seen from the origin

inline Point point_at(double angle, double length)
{
    const double radians = angle * pi / half_turn;
    return {length * std::cos(radians), length * std::sin(radians)};
}

} // namespace hitlab
