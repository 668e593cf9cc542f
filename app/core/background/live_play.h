#pragma once

#include "core/background/worker.h"
#include "core/viewer/playback.h"

namespace hitlab {

// A program that a person plays in the window. Its run goes on in real time on another thread, and
// its timeline can be wound back, paused and played again. Times are in seconds.
class LivePlay {
public:
    explicit LivePlay(Wake wake) : worker_(std::move(wake)) {}

    // Call the first before each frame, and the second after it.
    void advance_to(double now);
    void start_what_is_due();
    double next_change() const; // when it will change by itself, or `never`
    Worker& worker() { return worker_; }

    // What is on screen stays there until the new run has something to show.
    void load(const Program& program); // start() or play_again() must follow
    void start(const LiveScript& script, std::vector<PlayerInput> inputs);
    void play_again(const LiveScript& script); // the same inputs, up to the same moment
    // As play_again(), but a run that is under way may finish first. Only the latest numbers wait.
    void play_again_with(ChangedNumbers numbers, const LiveScript& script);
    void show(const Record& record); // in place of a run of its own
    void skip(double seconds);       // of the program's clock

    void give(PlayerInput input); // it is ignored unless takes_inputs()
    bool takes_inputs() const;
    const std::vector<PlayerInput>& answered() const { return answered_; } // all that it has taken

    const RunState& state() const { return state_; }
    const Playback& playback() const { return playback_; }
    bool is_starting() const { return is_starting_; } // those two are still the old run's
    bool keeps_one_waiting() const { return is_starting_ && now_ >= quiet_until_; }
    const ChangedNumbers& numbers() const { return numbers_; } // of the latest run
    bool is_at_rest() const; // it has done all that the last input before the cursor leads to

    void seek(std::size_t step);
    bool is_moving() const; // the timeline, by itself
    bool is_paused() const { return is_paused_; }
    void pause_or_play();

    std::optional<double> chosen_speed; // of a replay, in steps a second; none suits its length

private:
    void take(const RunNews& news, RunState state);
    void return_to_the_step();
    void take_the_next_numbers();
    void begin_the_run();
    void go_on_until(double horizon, double horizon_for_old_inputs);
    void start_task(const Worker::Work& task);
    double end_of_patience() const; // when waiting numbers cancel the task under way
    double replay_speed() const;
    double horizon_for_old_inputs() const;
    bool is_clock_running() const { return !is_paused_ && playback_.is_at_the_end(); }

    Playback playback_;
    RunState state_;
    bool is_loading_ = false;
    std::optional<LiveScript> to_begin_;
    bool is_starting_ = false;
    double now_ = 0;
    double clock_ = 0; // the program may go on until this time on its own clock
    bool is_paused_ = false;
    std::optional<double> replay_position_;        // in steps, while the timeline is played again
    std::optional<std::size_t> step_to_return_to_; // once it has been played again

    ChangedNumbers numbers_;
    std::optional<std::pair<ChangedNumbers, LiveScript>> next_numbers_;
    double task_began_at_ = 0;
    double seconds_to_start_ = 0; // that the last run took, until it had something to show
    double quiet_until_ = 0;      // a drag must not make "Working..." flicker

    std::vector<PlayerInput> old_inputs_; // that this run was started with, until a new one comes
    std::vector<PlayerInput> answered_;
    std::vector<PlayerInput> ungiven_;

    // Only the worker's thread uses these.
    std::string why_it_cannot_run_;
    std::unique_ptr<Runner> runner_;
    std::optional<LiveRun> run_;

    Worker worker_;
};

} // namespace hitlab
