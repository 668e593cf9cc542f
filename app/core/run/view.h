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
    std::optional<Verdict> right; // while a known mistake is on
};

// What the viewer is still waiting for.
struct Suspense {
    bool holds_next_input = false; // until the class has predicted
    bool asks_for_fixes = false;   // the class is to find settings that pass the checks
    double progress = 1;           // of the last input's animation, from 0 to 1
};

class View {
public:
    explicit View(std::shared_ptr<const Replay> replay, Suspense suspense = {});
    explicit View(const Timeline& timeline) : View(timeline.replay()) {}
    explicit View(const Scenario& scenario); // after its last input

    const Game& game() const { return *replay_->scenario.game; }
    const Settings& settings() const { return replay_->scenario.setup.settings; }
    Seed seed() const { return replay_->scenario.setup.seed; }
    std::span<const Input> played() const;
    std::vector<CheckResult> checks() const;
    std::vector<Advice> cautions() const;
    HistoryRow row(std::size_t index) const;

    // What stands on the canvas.
    const Round* round;
    Scene scene;
    const Table* board;
    std::optional<double> clock_start;
    std::string_view any_click_will;
    bool finished = false;

    std::optional<Input> held;
    std::optional<Answer> answer;
    std::optional<Seed> mystery;

    // These are set only while a mistake is on that is no mystery.
    const Mistake* mistake = nullptr;
    const Round* right_round = nullptr;
    std::optional<Answer> right_answer;
    std::optional<std::size_t> first_difference;

private:
    std::shared_ptr<const Replay> replay_; // all that the members point into
    Suspense suspense_;
    std::size_t verdicts_shown_;
};

// The same rules for the tools that play many runs.
const Mistake* known_mistake(const Scenario& scenario);
Tally as_shown(Tally tally, const Scenario& scenario);

} // namespace hitlab
