#pragma once

#include "core/background/worker.h"
#include "core/programs/live_run.h"

#include <set>

namespace hitlab {

// Finds the named numbers that change nothing that can be seen, away from the frame. It runs the
// program with other values for each. Where that cannot tell or is not safe, because the program
// takes inputs or uses files, only a name that is never used counts.
class IdleNumbers {
public:
    explicit IdleNumbers(Wake wake) : worker_(std::move(wake)) {}

    void collect() { worker_.collect(); } // call it before each frame
    Worker& worker() { return worker_; }

    // Until it ends, the old names stay. `played` is of the run in the window.
    void start(Program program, const LiveScript& script, const RunState& played);
    bool has(const SourceNumber& number) const { return names_.contains(number.name); }

private:
    std::set<std::string> names_;
    Worker worker_;
};

} // namespace hitlab
