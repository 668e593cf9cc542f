#pragma once

// The one replay behind the window, the terminal, undo, files, maps and lessons.

#include "core/run/scenario.h"
#include "kit/transcript.h"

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
struct Playthrough {
    Moment now;
    Transcript transcript; // it goes on past the cursor

    Playthrough(const Game& game, const Setup& setup, std::span<const Input> inputs,
                std::size_t cursor);
};

// While a mistake is on, the same inputs are also played under the right rules.
struct Replay {
    Scenario scenario;
    std::size_t cursor;
    Playthrough played;
    std::optional<Playthrough> right;
    std::optional<std::size_t> first_difference; // between the two

    Replay(Scenario whole_run, std::size_t inputs_played);
    void extend(const Input& input); // the cursor must be at the end
};

Setup without_mistake(Setup setup);
Moment final_moment(const Scenario& scenario);
std::unique_ptr<Round> round_after(const Game& game, const Setup& setup,
                                   std::span<const Input> inputs);

// Adds the click that gets past "Click to start".
Scenario with_board_dealt(Scenario scenario);

// The run, cut back to the last moment at which a board was showing. If none ever was, it gets the
// click that deals one.
struct LatestBoard {
    Scenario scenario;
    std::unique_ptr<Round> round; // after its inputs
};
LatestBoard at_latest_board(Scenario scenario);

} // namespace hitlab
