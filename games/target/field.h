#pragma once

// Where the target stands as seen from the launcher, which is all that the hints need to know.

#include "kit/geometry.h"

#include <optional>
#include <vector>

namespace hitlab::target {

constexpr double least_force = 1;
constexpr double greatest_force = 10;

struct Field {
    Box target;
    double shortest_shot = 0;
    double longest_shot = 0;
    double nearest = 0;               // from the launcher to the target's nearest point
    double farthest = 0;              // and to its farthest
    std::vector<double> limit_angles; // an arc of good angles starts and ends at one of these
};

Field field_of(Point corner, double size, double force_factor);
Field field_of(Box box, Range lengths); // for shots from the shortest to the longest of these

// The lengths, among those that a force from 1 to 10 gives, that hit at this angle. An angle is
// good if there are any.
std::optional<Range> lengths_that_hit(double angle, const Field& field);

// The shortest turn, anticlockwise if positive, from an angle that is not good to one that is.
double turn_to_good_angle(double angle, const Field& field);

std::vector<Range> good_angles(const Field& field); // the last may go on past 360

Box grown_by(double amount, Box box); // on every side

} // namespace hitlab::target
