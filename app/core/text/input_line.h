#pragma once

// Inputs as lines of text, such as `fire 67 9.5`.

#include "kit/game.h"

namespace hitlab {

// Where the run's clock stands: a timed input cannot go back before the last one.
struct Times {
    double last_input = 0;
    double now = last_input; // used when the line gives no time
};

// Gives nothing for an empty line or a comment. Throws BadInput.
std::optional<Input> parse_input(const Game& game, std::string_view line, Times times);

// A warning about a line that parse_input() has accepted, if it could also mean something else.
std::optional<std::string> ambiguity_warning(const Game& game, std::string_view line);

std::string to_text(const Game& game, const Input& input);    // reads back exactly
std::string short_text(const Game& game, const Input& input); // for people: without the time
std::string usage_of(const Action& action);                   // "fire ANGLE FORCE"

Input default_input(const Game& game); // the first action, with the values that it starts at
bool is_played_by(const Game& game, Control control);

} // namespace hitlab
