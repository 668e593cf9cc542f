#pragma once

// Click the numbers in increasing order. The origin is at the top left and y points down.

#include "kit/geometry.h"
#include "kit/random.h"
#include "kit/trace.h"

#include <vector>

namespace hitlab::numbers {

constexpr int window_size = 500;
constexpr Point banner_centre{250, 20};

struct Number {
    int value = 0;
    Point centre;
    bool operator==(const Number&) const = default;
};

struct Board {
    std::vector<Number> numbers; // those still shown, in the order they were dealt
    Number due;
    double hit_radius = 0;
};

int how_many_values(int lowest, int highest, Trace& trace);
int draw_value(int lowest, int choices, const Board& board, Random& random, Trace& trace);
Point draw_place(int margin, Random& random);
int times_dealt(int value, const Board& board);

Number find_due(const Board& board, Trace& trace);
bool is_good_click(Point click, const Board& board, Trace& trace);

} // namespace hitlab::numbers
