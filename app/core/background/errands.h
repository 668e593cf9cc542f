#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <optional>

namespace hitlab {

// Work that is quick as a rule but may be slow, such as reading or writing a file. Errands run in
// their order on another thread, and share nothing with their owner: each gives back a last step,
// which the owner's thread takes. None is ever dropped, so quitting waits for a save.
class Errands {
public:
    using LastStep = std::function<void()>;

    // These take an errand's last step, or throw what it threw, and give true if it was done. The
    // first waits for that as long as `patience` lasts.
    bool run(std::function<LastStep()> errand);
    bool finish_next();

    bool are_under_way() const { return !under_way_.empty(); }
    void wait() const; // until the oldest is done

    std::optional<std::chrono::milliseconds> patience; // with none, all is done on the spot

private:
    std::deque<std::shared_future<LastStep>> under_way_;
};

} // namespace hitlab
