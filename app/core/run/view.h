#pragma once

// What may be shown of a run. A mystery hides how the rules decide, and a question or a shot on its
// way hides the verdict. That is decided here alone: the panels, the terminal, JSON and the exports
// read a View, and what is hidden is not in it.

#include "core/run/timeline.h"

namespace hitlab {

// What the rules said of the input at the cursor.
struct Answer {
    Verdict verdict;
    std::string_view message;
    std::span<const std::string> hints;
    std::span<const Field> fields;
    std::string_view detail;
    std::span<const Reading> readings;
};

struct CheckResult {
    Check check;
    bool passes = true;
    Advice advice;
};

// One input, as the history lists it.
struct HistoryRow {
    Input input;
    std::optional<Verdict> verdict;
    std::optional<Verdict> right; // beside a known mistake
    Tone tone = Tone::neutral;    // never good for a verdict that is wrong, or may be
    std::vector<std::string> hints;
};

// What the viewer is still waiting for.
struct HeldBack {
    bool holds_next_input = false; // until the class has predicted
    bool is_asking = false;        // a lesson's question waits for its answer
    bool asks_for_fixes = false;   // the class is to find settings that pass the checks
    double progress = 1;           // of the last input's animation, from 0 to 1
};

class View {
public:
    explicit View(std::shared_ptr<const Replay> replay, HeldBack held_back = {});
    explicit View(const Timeline& timeline) : View(timeline.replay()) {}
    explicit View(const Scenario& scenario); // after its last input

    const Game& game() const { return *replay_->scenario.game; }
    const Settings& settings() const { return replay_->scenario.setup.settings; }
    Seed seed() const { return replay_->scenario.setup.seed; }
    std::span<const Input> played() const;
    std::vector<CheckResult> checks() const;
    std::vector<Advice> cautions() const;
    HistoryRow row(std::size_t index) const;
    bool has_hints_in_rows() const;

    // What stands on the canvas.
    const Round* round = nullptr;
    Scene scene;
    const Table* board = nullptr;
    std::optional<double> clock_start;
    std::string_view any_click_will;
    bool finished = false;

    std::optional<Input> held;
    bool is_asking = false;       // so nothing that would answer the question may be shown
    bool hides_a_mistake = false; // for that reason
    std::optional<Answer> answer;
    std::optional<Seed> mystery;

    // These are set only for a mistake that is no mystery.
    const Mistake* mistake = nullptr;
    const Round* right_round = nullptr;
    std::optional<Answer> right_answer;
    std::optional<std::size_t> first_difference;

private:
    std::vector<std::string> hints_at(std::size_t index) const;
    void show_what_was_played();
    void show_the_right_rules();

    std::shared_ptr<const Replay> replay_; // all that the members point into
    HeldBack held_back_;
    std::span<const Verdict> verdicts_shown_;
};

// The same rules for the tools that play many runs.
const Mistake* known_mistake(const Scenario& scenario);
Tally as_shown(Tally tally, const Scenario& scenario);

} // namespace hitlab
