#pragma once

// Finds the target and the shot among whatever else a program draws.

#include "kit/testing/record.h"

namespace hitlab::target {

constexpr double rounding_error = 1e-6; // sums in another order differ by far less than this

// A program that moves in whole pixels, or takes pi as 3.14, ends this near to the true place.
constexpr double near_enough = 1.0;

bool is_same_place(Point one, Point other, double within = rounding_error);
bool is_same_box(Box one, Box other);

// What stands after that many replies, without the texts, the turtles and the pen-up moves.
std::vector<const Event*> strokes_standing(const Record& record, std::size_t replies);

// The upright squares and rectangles that these shapes make, the largest first.
std::vector<Box> boxes_among(std::span<const Event* const> shapes);

// "Before it asks, lines 7 to 9 draw from (100, 250) to (125, 250) to (112, 272)."
std::string drawing_in_words(std::span<const Event* const> shapes);

struct Stop {
    Point at;
    int line = 0;
};

// A straight path of the turtle, which may be made of many steps.
struct Flight {
    Point start;
    Point end;
    int line = 0;
    std::vector<Stop> stops; // where each step ended
    bool is_drawn = false;   // false if the pen was up all the way

    Point offset() const { return {end.x - start.x, end.y - start.y}; }
};

struct Course {
    Point launcher;
    double angle = 0;
    Point end; // the launcher again, while the force factor is not known
};

// The flight among these events that is most like a shot on this course.
std::optional<Flight> flight_among(std::span<const Event> events, const Course& course);

} // namespace hitlab::target
