#pragma once

#include "core/run/replay.h"

#include <deque>

namespace hitlab {

// One game's run as the player edits it. Every edit can be undone; moving the cursor is no edit.
class Timeline {
public:
    explicit Timeline(const Scenario& scenario);

    const Game& game() const { return *game_; }
    const Setup& setup() const { return now_.setup; }
    std::optional<Seed> mystery() const { return now_.mystery; }
    std::span<const Input> inputs() const { return std::span(*now_.inputs).first(now_.length); }
    std::size_t cursor() const { return now_.cursor; } // how many of the inputs are played
    bool at_end() const { return now_.cursor == now_.length; }
    std::span<const Input> played() const { return inputs().first(now_.cursor); }
    Scenario scenario() const;                           // up to the cursor
    Scenario whole_scenario() const;                     // also past it
    std::shared_ptr<const Replay> replay() const;        // a holder outlives later edits
    std::uint64_t revision() const { return revision_; } // grows with every change

    // These two throw BadInput, and then change nothing.
    void play(const Input& input); // at the cursor, in place of any inputs past it
    Effect change(std::span<const Change> changes);

    void end_drag() { dragging_ = false; } // until then, calls of change() are one undo step
    void set_mistake(const Mistake* mistake);
    void restart(Seed seed);
    void load(const Scenario& scenario);
    void seek(std::size_t cursor);

    bool can_undo() const { return !undo_.empty(); }
    bool can_redo() const { return !redo_.empty(); }
    void undo() { travel(undo_, redo_); }
    void redo() { travel(redo_, undo_); }

private:
    // States share one list of inputs, each seeing its first `length`, so a move costs no copy.
    struct State {
        Setup setup;
        std::optional<Seed> mystery;
        std::shared_ptr<std::vector<Input>> inputs;
        std::size_t length = 0;
        std::size_t cursor = 0;
    };

    static State state_of(const Scenario& scenario);
    void edit(State next);
    void show(State next);
    void travel(std::deque<State>& from, std::deque<State>& to);

    const Game* game_;
    State now_;
    std::deque<State> undo_;
    std::deque<State> redo_;
    bool dragging_ = false;
    std::uint64_t revision_ = 0;
    mutable std::shared_ptr<Replay> replay_; // of now_, made when first asked for
};

} // namespace hitlab
