#pragma once

#include "core/programs/runner.h"

#include <deque>
#include <set>
#include <unordered_set>

namespace hitlab {

using SharedEvent = std::shared_ptr<const Event>;

// How far a live run has come.
struct RunState {
    Ending ending = Ending::running; // never `waiting`: then it has a wait with no end
    std::optional<Wait> wait;        // none while it works
    double seconds = 0;              // on its clock
    std::string problem;
    int problem_line = 0;
    std::string unfinished_line; // of the console
    std::vector<std::string> notes;
    std::set<Heard> listened_for; // at any wait so far
    Explanation explanation;      // of the problem

    bool has_ended() const { return ending != Ending::running; }
    bool has_a_problem() const { return has_ended() && ending != Ending::finished; }
    bool waits_for_an_input() const { return wait && !wait->until; }
    bool hears(Heard kind) const { return wait && wait->hears(kind); }
    bool has_listened_for(Heard kind) const { return listened_for.contains(kind); }
};

struct RunNews {
    bool is_from_the_start = false; // so any events from before no longer hold
    std::vector<SharedEvent> events;
    std::vector<int> lines_run; // with Tracing::of_lines
};

Heard heard_as(Act act);
std::string awaited_in_words(const Wait& wait); // "a click or a key"

// Whether an input is lost if the program ignores what came before its question, as getMouse()
// does, or stops to wait for something else.
enum class Early { is_kept, is_lost };

// One run that a person plays. It is a pure function of the program, the script and the timed
// inputs, because the program's clock moves only here: to the end of a sleep, or to an input.
class LiveRun {
public:
    // `inputs` are those of an earlier play, to be played again.
    LiveRun(Runner& runner, LiveScript script, std::span<const PlayerInput> inputs = {});

    // Takes the run one report further. False if it has ended, or waits for a time after `horizon`.
    bool go_on(double horizon);

    void give(PlayerInput input, Early early); // it takes the place of what is left to play again
    bool has_an_input_for_its_wait() const;
    bool has_replies_left() const; // of a test's script

    const RunState& state() const { return state_; }
    RunNews take_news();

private:
    struct Coming {
        PlayerInput input;
        Early early = Early::is_kept;
        bool is_played_again = false;
    };

    bool is_heard(const Coming& coming) const;
    bool answer_the_wait(double horizon);
    void take(HostReport report);
    bool has_room_for(const Event& event);
    void start_again_at_its_own_pace(std::vector<std::string> notes);

    Runner& runner_;
    LiveScript script_;
    bool has_started_ = false;
    std::vector<std::string> notes_on_its_pace_; // from the run that seemed endless
    RunState state_;
    RunNews news_{.is_from_the_start = true};
    std::optional<std::string> picture_to_read_;
    std::deque<Coming> coming_;
    std::vector<PlayerInput> played_;
    std::unordered_set<int> standing_; // the shapes' ids
};

} // namespace hitlab
