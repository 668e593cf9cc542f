#pragma once

// Finds the target and the shot among whatever else a program draws.

#include "kit/testing/record.h"

namespace hitlab::target {

constexpr double dust = 1e-6; // sums in another order differ by far less than this

// A program that moves in whole pixels, or takes pi as 3.14, ends this near to the true place.
constexpr double near_enough = 1.0;

bool is_same_place(Point one, Point other, double within = dust);
bool is_same_box(Box one, Box other);

// The upright squares and rectangles that these shapes make, the largest first.
std::vector<Box> boxes_among(std::span<const Event* const> shapes);

// "Lines 7 to 9 draw 4 strokes, through (100, 250), (125, 250) and (112, 272)."
std::string drawing_in_words(std::span<const Event* const> shapes);

struct Stop {
    Point at;
    int line = 0;
};

// A straight run of the turtle, which may be made of many steps.
struct Flight {
    Point start;
    Point end;
    int line = 0;
    std::vector<Stop> stops; // where each step ended
    bool is_drawn = false;   // false if the pen was up all the way
};

struct Course {
    Point launcher;
    double angle = 0;
    Point end; // the launcher again, while the force factor is not known
};

// The run among these events that is most like a shot on this course.
std::optional<Flight> flight_among(std::span<const Event> events, const Course& course);

} // namespace hitlab::target
