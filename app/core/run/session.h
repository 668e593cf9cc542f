#pragma once

#include "core/run/questions.h"
#include "core/run/run_clock.h"
#include "core/run/view.h"

#include <functional>
#include <limits>

namespace hitlab {

constexpr double never = std::numeric_limits<double>::infinity();

// A session is in exactly one of these states. Times are in seconds.
struct Playing {};
struct Animating {
    Range times;
};
struct Held {}; // the input after the cursor waits for the class to predict
struct Replaying {
    double next_step = 0;
    Range animation;
};
using PlaybackState = std::variant<Playing, Animating, Held, Replaying>;

enum class Reveal { at_once, later };

// The guesses at one mystery. Undo does not take them back.
struct Guesses {
    Seed mystery = 0;
    std::vector<const Mistake*> named;
    std::optional<Input> ruled_out_by; // one that the last guess would judge differently
    const Mistake* actual = nullptr;   // set once it is named or given up on
};

// Gives false, and does nothing, unless the change names one of the aim's values.
bool set_aim(const Game& game, Input& aim, Change change);

// One game as somebody plays it, in the window or at the terminal. play() is where an input, such
// as a click, becomes a verdict.
class GameSession {
public:
    explicit GameSession(const Scenario& scenario);

    const Game& game() const { return timeline_.game(); }
    const Timeline& timeline() const { return timeline_; }
    View view() const;
    View view_at_rest() const; // with nothing held back or on its way

    // Time.
    void advance_to(double seconds);
    double next_change() const; // when the view will change by itself, or `never`
    Times times() const;        // on the run's clock

    // Playing. The first two throw BadInput, and then change nothing.
    void play(const Input& input, Reveal reveal = Reveal::at_once);
    void change(std::span<const Change> changes); // of settings, or of the aim
    void end_drag() { timeline_.end_drag(); }
    void set_mistake(const Mistake* mistake) { timeline_.set_mistake(mistake); }
    void restart(Seed seed);
    void load(const Scenario& scenario);
    void undo();
    void redo();

    // Moving along the timeline.
    void seek(std::size_t cursor);
    void step_forward(); // which also reveals a held input
    void toggle_replay();
    bool is_replaying() const { return std::holds_alternative<Replaying>(state_); }
    bool is_holding() const { return std::holds_alternative<Held>(state_); }

    // Lessons.
    const std::optional<LessonPlace>& lesson() const { return lesson_; }
    void begin_step(LessonPlace place);
    void end_lesson();
    bool has_left_the_step() const;
    bool text_matches_the_run() const;
    bool is_asking() const { return is_asking_; } // if so, the timeline stands still
    void reveal();
    const std::string& revealed_answer() const { return revealed_answer_; }

    // Mysteries.
    void start_mystery(Seed number);
    void guess(const Mistake& named);
    void give_up();
    const Guesses* guesses() const; // at the mystery that is on, or that has just been revealed

    Input aim;               // what the sliders are set to
    double replay_speed = 1; // inputs a second
    std::function<void()> on_input_shown = [] {};

private:
    bool is_holding_a_question() const { return is_asking_ && is_holding(); }
    void close_question();
    void return_to_playing();
    void after_a_jump();
    void show_last_input();
    void hold_last_input();
    double progress() const;
    Guesses& guesses_at_the_mystery();

    Timeline timeline_;
    PlaybackState state_;
    RunClock clock_;
    double now_ = 0;
    std::optional<LessonPlace> lesson_;
    bool is_asking_ = false;
    std::string revealed_answer_;
    std::optional<Guesses> guesses_;
};

} // namespace hitlab
