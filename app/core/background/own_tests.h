#pragma once

#include "core/background/worker.h"
#include "core/testing/testing.h"

#include <chrono>

namespace hitlab {

// The assignment's tests on Hitlab's own rules, kept up to date while a slider is dragged.
class OwnTests {
public:
    explicit OwnTests(Wake wake) : worker_(std::move(wake)) {}

    // Until it has caught up with these, report() is of an older setup.
    void follow(const Game& game, const Settings& settings, const Mistake* mistake);
    void update(); // call it at the start of each frame

    const std::optional<TestReport>& report() const { return report_; }
    bool is_up_to_date() const { return !worker_.is_busy(); }
    Worker& worker() { return worker_; }

private:
    void start_if_stale(std::chrono::milliseconds rest);

    const Game* game_ = nullptr;
    std::optional<Setup> wanted_;
    std::optional<Setup> started_;
    std::optional<TestReport> report_;
    Worker worker_;
};

} // namespace hitlab
