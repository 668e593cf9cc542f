#pragma once

#include "core/programs/live_run.h"

namespace hitlab {

// Gives lines to a run, each when the program can take it.
class LinePlayer {
public:
    using NextLine = std::function<std::optional<std::string>()>;  // nothing if there is none now
    using PassOver = std::function<void(const std::string& line)>; // it waits for something else

    LinePlayer(LiveRun& run, NextLine next_line, PassOver pass_over)
        : run_(run), next_line_(std::move(next_line)), pass_over_(std::move(pass_over))
    {
    }

    // A line that it cannot take yet is kept for a later question. Throws BadInput if the program
    // must have a click or a key, and the line is neither.
    void offer_a_line(const std::optional<Opened>& window);

    double last_input_at() const { return last_input_at_; }
    const std::optional<std::string>& kept_line() const { return line_; }
    const std::string& fault() const { return fault_; } // why that one can only be typed text

private:
    bool give_to_the_window(const std::optional<Opened>& window, double now);

    LiveRun& run_;
    NextLine next_line_;
    PassOver pass_over_;
    std::optional<std::string> line_;
    std::string fault_;
    double waited_until_ = 0;
    double last_input_at_ = 0;
};

// The whole run of a script that has lines. It is `running` if it was still at work after thousands
// of sleeps or polls.
Record play_the_lines(Runner& runner, const Script& script);

} // namespace hitlab
