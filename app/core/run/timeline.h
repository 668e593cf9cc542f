#pragma once

#include "core/run/replay.h"

#include <deque>

namespace hitlab {

// One game's run as the player edits it. Edits can be undone, and the oldest are forgotten only
// when they would take too much memory. Moving the cursor is no edit.
class Timeline {
public:
    explicit Timeline(const Scenario& scenario);

    const Game& game() const { return *game_; }
    const Setup& setup() const { return setup_; }
    std::optional<Seed> mystery() const { return mystery_; }
    std::span<const Input> inputs() const { return inputs_; }
    std::size_t cursor() const { return cursor_; } // how many of the inputs are played
    bool at_end() const { return cursor_ == inputs_.size(); }
    std::span<const Input> played() const { return inputs().first(cursor_); }
    Scenario start() const { return {game_, setup_, {}, mystery_}; } // with no inputs
    Scenario scenario() const;                                       // up to the cursor
    Scenario whole_scenario() const;                                 // also past it
    std::shared_ptr<const Replay> replay() const;        // a holder outlives later edits
    std::uint64_t revision() const { return revision_; } // grows with every change

    // These two throw BadInput, and then change nothing.
    void play(Input input); // at the cursor, in place of any inputs past it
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
    std::size_t inputs_kept() const { return inputs_kept_; } // for undo and redo

private:
    // Another state of the run. It holds only the inputs that it does not share with the state
    // next to it, so neither a move nor a branch copies a long run.
    struct State {
        Setup setup;
        std::optional<Seed> mystery;
        std::size_t cursor = 0;
        std::size_t shared = 0;  // how many inputs the two begin with
        std::vector<Input> rest; // its own, after those
    };

    State with_setup(const Setup& setup) const;
    State state_of(const Scenario& scenario) const;
    State go_to(State next); // gives the way back
    void edit(State next);
    void extend_last_edit(State next);
    void travel(std::deque<State>& from, std::deque<State>& to);
    void note_a_change();

    const Game* game_;
    Setup setup_;
    std::optional<Seed> mystery_;
    std::vector<Input> inputs_;
    std::size_t cursor_;
    std::deque<State> undo_;
    std::deque<State> redo_;
    std::size_t inputs_kept_ = 0;
    bool dragging_ = false;
    std::uint64_t revision_ = 0;
    mutable std::shared_ptr<Replay> replay_; // made when first asked for
};

} // namespace hitlab
