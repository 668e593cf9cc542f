#pragma once

#include "core/background/worker.h"
#include "core/testing/testing.h"

namespace hitlab {

enum class Searching { not_yet, under_way, done, cancelled };

// Searches for the line to change for each red, away from the frame and after the results.
class ProgramCauses {
public:
    explicit ProgramCauses(Wake wake) : worker_(std::move(wake)) {}

    void collect() { worker_.collect(); } // call it before each frame
    Worker& worker() { return worker_; }

    void start(const Program& program, const TestReport& report);
    void cancel(); // what it has found stays
    void forget(); // since the results no longer hold

    Searching searching() const { return searching_; }
    const TestCause* of(std::string_view test) const; // null if none is known

    TestIds hinted; // those whose hint has been asked for

private:
    Searching searching_ = Searching::not_yet;
    Causes causes_;
    Worker worker_;
};

} // namespace hitlab
