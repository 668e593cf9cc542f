#pragma once

// The timeline of a program's run: its steps, and what there is to see after any of them.

#include "core/viewer/console_text.h"
#include "core/viewer/measuring.h"

namespace hitlab {

// What a run has drawn, said and compared after some of its events.
struct RunSoFar {
    static constexpr std::size_t console_lines = 1000;

    Drawing drawing;
    ConsoleText console{console_lines};
    SharedEvent step;                    // the first event of the latest step
    SharedEvent traced;                  // the one that brought the latest state
    std::vector<Evaluation> comparisons; // the latest of each, since the last input
    bool has_recursed = false;           // so the latest may be those of another call

    void add(const SharedEvent& event);
};

// A click that the program took, in its coordinates, and how far it fell from what stood there.
struct MeasuredClick {
    Point place;
    std::optional<Distance> distance;
};

// Steps are counted from the run's start. A run that never ends must stay in flat memory, so only
// the latest are kept.
class Playback {
public:
    void take(const RunNews& news); // a cursor at the end moves along
    Playback start_afresh();        // gives what it held

    std::size_t first_step() const { return first_step_; } // that can be wound back to
    std::size_t last_step() const { return first_step_ + steps_.size(); }
    std::size_t cursor() const { return wound_back_ ? cursor_ : last_step(); }
    bool is_at_the_end() const { return !wound_back_; }
    void seek(std::size_t step);
    std::uint64_t revision() const { return revision_; } // it grows whenever the rest changes

    // All at the cursor.
    const RunSoFar& so_far() const { return wound_back_ ? *wound_back_ : at_the_end_; }
    std::vector<MeasuredClick> latest_clicks(std::size_t count) const; // the oldest first
    std::vector<Exchange> exchanges() const;
    bool is_before_an_input() const;

private:
    struct Step {
        std::vector<SharedEvent> events;
        std::size_t bytes = 0;
        bool starts_a_frame = false; // the program's clock has moved since the step before
    };
    template <typename Item>
    using AtSteps = std::vector<std::pair<std::size_t, Item>>;

    void add(const SharedEvent& event);
    std::size_t bytes_of_a_new_picture(const Event& event);
    void note_an_input(const Event& event, const PlayerInput& input);
    void forget_the_oldest();

    std::deque<Step> steps_;
    std::size_t first_step_ = 0;
    std::size_t bytes_ = 0;
    std::set<std::weak_ptr<const Pixels>, std::owner_less<>> pictures_; // that are counted
    std::size_t frames_ = 0;
    RunSoFar at_the_first_;
    RunSoFar at_the_end_;
    std::optional<RunSoFar> wound_back_;
    std::size_t cursor_ = 0;
    std::uint64_t revision_ = 0;
    SharedEvent open_question_;
    AtSteps<MeasuredClick> clicks_;
    AtSteps<Exchange> exchanges_;
};

} // namespace hitlab
