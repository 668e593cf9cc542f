#include "numbers/mistakes.h"

#include <algorithm>
#include <cmath>

namespace hitlab::numbers {

namespace duplicates {
int draw_value(int lowest, int choices, const Board& /*board*/, Random& random, Trace& trace)
{
    const int value = lowest + random.below(choices);
    return NOTE(value);
}
} // namespace duplicates

namespace excludes_highest {
int how_many_values(int lowest, int highest, Trace& trace)
{
    return NOTE(highest - lowest);
}
} // namespace excludes_highest

namespace strict_radius {
bool is_good_click(Point click, const Board& board, Trace& trace)
{
    const double dx = NOTE(click.x - board.due.centre.x);
    const double dy = NOTE(click.y - board.due.centre.y);
    double distance = NOTE(std::sqrt(dx * dx + dy * dy));
    distance = round_to(distance, 9);
    return WATCH(distance < board.hit_radius);
}
} // namespace strict_radius

namespace text_order {
Number find_due(const Board& board, Trace& trace)
{
    Number due = board.numbers[0];
    for (const Number& number : board.numbers) {
        if (std::to_string(number.value) < std::to_string(due.value)) {
            due = number;
        }
    }
    NOTE(due.value);
    return due;
}
} // namespace text_order

namespace first_under_pointer {
// The first number found under the click, or the one that is due if there is none.
Number first_under(Point click, const Board& board)
{
    for (const Number& number : board.numbers) {
        if (distance_between(click, number.centre) <= board.hit_radius) {
            return number;
        }
    }
    return board.due;
}

bool is_good_click(Point click, const Board& board, Trace& trace)
{
    const double dx = NOTE(click.x - board.due.centre.x);
    const double dy = NOTE(click.y - board.due.centre.y);
    double distance = NOTE(std::sqrt(dx * dx + dy * dy));
    distance = round_to(distance, 9);
    const Number first = first_under(click, board);
    if (WATCH(first.value != board.due.value)) {
        return false;
    }
    return WATCH(distance <= board.hit_radius);
}
} // namespace first_under_pointer

namespace square_area {
bool is_good_click(Point click, const Board& board, Trace& trace)
{
    const double dx = NOTE(click.x - board.due.centre.x);
    const double dy = NOTE(click.y - board.due.centre.y);
    const bool x_ok = WATCH(std::abs(dx) <= board.hit_radius);
    const bool y_ok = WATCH(std::abs(dy) <= board.hit_radius);
    return x_ok && y_ok;
}
} // namespace square_area

const std::vector<Mistake>& mistakes()
{
    static const std::vector<Mistake> all{
        {.id = "duplicates",
         .title = "No check for repeats",
         .explanation = "It draws each value without looking at those already dealt, so a value "
                        "can appear twice.",
         .example = {.seed = 11, .inputs = {"click 250 250 0"}},
         .rules = Rules{.draw_value = duplicates::draw_value}},
        {.id = "excludes_highest",
         .title = "The top value is left out",
         .explanation = "Like Python's range(0, 100), it stops one short. The highest value is "
                        "never dealt.",
         .example = {.seed = 121, .inputs = {"click 250 250 0"}},
         .rules = Rules{.how_many_values = excludes_highest::how_many_values}},
        {.id = "strict_radius",
         .title = "< instead of <=",
         .explanation = "A click exactly on the hit circle should count. With < it is an Oops.",
         .example = {.seed = 1240, .inputs = {"click 250 250 0", "click 209 130 1"}},
         .rules = Rules{.is_good_click = strict_radius::is_good_click}},
        {.id = "text_order",
         .title = "Ordered as text",
         .explanation = "It compares the numbers one character at a time, so 10 comes before 9.",
         .example = {.seed = 1240, .inputs = {"click 250 250 0", "click 206 126 1"}},
         .rules = Rules{.find_due = text_order::find_due}},
        {.id = "first_under_pointer",
         .title = "The first one found is judged",
         .explanation = "It stops at the first number under the pointer. Where two overlap, that "
                        "may not be the one that is due.",
         .example = {.seed = 162, .inputs = {"click 250 250 0", "click 62 360 1"}},
         .rules = Rules{.is_good_click = first_under_pointer::is_good_click}},
        {.id = "square_area",
         .title = "A square instead of a circle",
         .explanation = "It tests dx and dy apart. With a hit radius of 5, a click 4 across and 4 "
                        "down then counts, though it is 5.66 away.",
         .example = {.seed = 1240, .inputs = {"click 250 250 0", "click 210 130 1"}},
         .rules = Rules{.is_good_click = square_area::is_good_click},
         .mystery = Mystery::never},
    };
    return all;
}

const Mistake& mistake_named(std::string_view id)
{
    return *std::find_if(mistakes().begin(), mistakes().end(),
                         [id](const Mistake& mistake) { return mistake.id == id; });
}

Rules rules_with(std::string_view mistake)
{
    return std::any_cast<Rules>(mistake_named(mistake).rules);
}

} // namespace hitlab::numbers
