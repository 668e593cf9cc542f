#pragma once

#include "kit/game.h"
#include "numbers/rules.h"

namespace hitlab::numbers {

// The functions that a mistake can replace.
struct Rules {
    decltype(&numbers::how_many_values) how_many_values = numbers::how_many_values;
    decltype(&numbers::draw_value) draw_value = numbers::draw_value;
    decltype(&numbers::find_due) find_due = numbers::find_due;
    decltype(&numbers::is_good_click) is_good_click = numbers::is_good_click;
};

const std::vector<Mistake>& mistakes();
const Mistake& mistake_named(std::string_view id);
Rules rules_with(std::string_view mistake);

} // namespace hitlab::numbers
