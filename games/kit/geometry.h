#pragma once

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
double tidy(double value);

double distance_between(Point first, Point second);
Point nearest_point_in(Box box, Point point);
Point centre_of(Box box);
Box box_around(Point centre, double half_size);
bool contains(Box box, Point point);

// Angles are in degrees, anticlockwise from east.
double within_one_turn(double angle); // from 0 up to 360
double angle_of(Point point);         // as seen from the origin
Point point_at(double angle, double length);

} // namespace hitlab
