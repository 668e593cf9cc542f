#include "numbers/rules.h"

#include <cmath>

namespace hitlab::numbers {

int how_many_values(int lowest, int highest, Trace& trace)
{
    return NOTE(highest - lowest + 1);
}

int draw_value(int lowest, int choices, const Board& board, Random& random, Trace& trace)
{
    int value = lowest + random.below(choices);
    while (WATCH(times_dealt(value, board) > 0)) {
        value = lowest + random.below(choices);
    }
    return NOTE(value);
}

Point draw_place(int margin, Random& random)
{
    const double x = random.between(margin, window_size - margin);
    const double y = random.between(margin, window_size - margin);
    return {x, y};
}

int times_dealt(int value, const Board& board)
{
    int times = 0;
    for (const Number& number : board.numbers) {
        if (number.value == value) {
            times = times + 1;
        }
    }
    return times;
}

Number find_due(const Board& board, Trace& trace)
{
    Number due = board.numbers[0];
    for (const Number& number : board.numbers) {
        if (number.value < due.value) {
            due = number;
        }
    }
    NOTE(due.value);
    return due;
}

// Only the number that is due matters, even where another one lies nearer or on top of it.
bool is_good_click(Point click, const Board& board, Trace& trace)
{
    const double dx = NOTE(click.x - board.due.centre.x);
    const double dy = NOTE(click.y - board.due.centre.y);
    double distance = NOTE(std::sqrt(dx * dx + dy * dy));
    distance = round_to(distance, 9);
    return WATCH(distance <= board.hit_radius);
}

} // namespace hitlab::numbers
