#pragma once

// The one replay behind the window, the terminal, undo, files, maps and lessons.

#include "core/scenario.h"

namespace hitlab {

// A round just after one of its inputs, with what the rules evaluated for that input.
struct Moment {
    std::unique_ptr<Round> round;
    Trace trace;
    Report report;

    Moment(const Game& game, const Setup& setup);
    void play(const Input& input);
};

// A whole run under one set of rules, stopped for a closer look after `cursor` inputs.
struct Playback {
    Moment now;
    std::vector<Verdict> verdicts; // one for each input, also past the cursor

    Playback(const Game& game, const Setup& setup, std::span<const Input> inputs,
             std::size_t cursor);
};

// The index of the first input that two playbacks of the same inputs judge apart.
std::optional<std::size_t> first_difference(const Playback& one, const Playback& other);

// While a mistake is on, the same inputs are also played under the right rules.
struct Replay {
    Playback played;
    std::optional<Playback> right;
    std::optional<std::size_t> first_parting; // the first_difference() of the two

    Replay(const Game& game, const Setup& setup, std::span<const Input> inputs, std::size_t cursor);
};

Setup without_mistake(Setup setup);
Moment final_moment(const Scenario& scenario);

// Adds the clicks that get past "Click to start", so that there is a board to study.
Scenario with_board_dealt(Scenario scenario);

} // namespace hitlab
