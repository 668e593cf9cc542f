#pragma once

#include "core/files.h"
#include "gui/desk.h"
#include "gui/preferences.h"

#include <limits>

namespace hitlab::gui {

struct Notice {
    std::string text;
    Tone tone = Tone::neutral;
    double until = 0;
};

struct Lesson {
    Document document;
    std::size_t step = 0;

    const Step& current() const { return document.steps[step]; }
};

enum class Access { open, save };

struct FileDialog {
    Access access = Access::open;
    std::string title;
    std::string name; // as typed; it starts as a suggestion whose extension is the usual one
    std::function<void(const Path&)> use;

    std::string extension;
    std::vector<std::string> entries; // folders end in /
    std::string problem;
    std::optional<Path> to_overwrite;
    bool wants_typing = true;
};

struct ClassicPrompt {
    std::size_t slot = 0; // the value being asked for
    std::string typed;
    std::string problem;
};

// The whole state of the window, and what a person can do to it. Panels only draw this and call it.
class Workbench {
public:
    static constexpr double never = std::numeric_limits<double>::infinity();

    explicit Workbench(const Opening& opening);

    Desk& desk() { return desks[current]; }
    const Desk& desk() const { return desks[current]; }
    Timeline& timeline() { return desk().timeline; }
    const Timeline& timeline() const { return desk().timeline; }
    const Game& game() const { return timeline().game(); }

    // Time. The window sleeps until the earliest moment that anything has asked to be woken at.
    void begin_frame(double seconds);
    void end_frame();
    double now() const { return now_; }
    void wake_at(double seconds) { wake_at_ = std::min(wake_at_, seconds); }
    double next_wake() const { return wake_at_; }
    double run_seconds() const;

    // Playing.
    void switch_to(std::size_t game_index);
    void play(Input input);
    void deal_board();                            // gets past "Click to start"
    void change(std::span<const Change> changes); // of settings, or of the aim
    void restart(Seed seed);
    void load(const Scenario& scenario);
    void undo();
    void redo();

    // Moving along the timeline.
    void seek(std::size_t cursor);
    void step_forward();
    void toggle_replay();
    bool replaying() const { return next_replay_step_.has_value(); }
    const Input* held_input() const; // waiting for the class to predict
    double animation_progress() const;
    std::size_t verdicts_shown() const; // those after it are held back or still on their way

    // A pointer that has not moved since the last verdict would only distract from it.
    std::optional<Point> lively_pointer() const
    {
        return pointer_moved_at == timeline().revision() ? pointer : std::nullopt;
    }

    // Lessons and files.
    void open(Document document, std::size_t step = 0);
    void go_to_step(std::size_t step);
    void page_forward(); // reveals what is held, or else goes on
    void page_back();
    bool has_left_the_step() const;

    void tell(std::string text, Tone tone = Tone::neutral);
    bool attempt(const std::function<void()>& action); // turns a failure into a notice
    void start_echo(std::ostream& out);

    Games games;
    std::vector<Desk> desks; // one for each game
    std::size_t current = 0;
    Preferences preferences = default_preferences();
    Mode mode;
    std::optional<Panel> panel = Panel::why;
    bool predict_first = false;
    double replay_speed = 1; // inputs a second
    std::optional<Lesson> lesson;
    std::optional<Notice> notice;
    std::vector<Scenario> last_runs; // from the previous start
    bool offering_last_runs = false;
    bool showing_help = false;
    bool has_a_popup = false;
    bool wants_default_size = false;
    bool wants_to_quit = false;
    std::optional<FileDialog> dialog;
    Path folder; // where the file dialog is
    std::string mystery_number;
    ClassicPrompt prompt;

    // What one panel tells another.
    Point canvas_corner;
    double canvas_size = 0;
    std::optional<Point> pointer;
    std::optional<std::uint64_t> pointer_moved_at; // the timeline's revision then
    std::optional<Handle> dragged;
    std::string_view hovered_code;

private:
    void show_step(const Step& step);
    void after_a_jump();
    void stop_showing(); // an animation, a held input or a replay
    void stand_at_the_cursor();
    void show_last_input();
    void hold_last_input();
    void echo(std::string_view event);

    double now_ = 0;
    double wake_at_ = never;
    Range animation_; // its start and end, in seconds
    bool holding_ = false;
    std::optional<double> next_replay_step_;
    std::ostream* echo_ = nullptr;
    std::pair<std::size_t, std::uint64_t> echoed_; // the game and its revision
};

} // namespace hitlab::gui
