#pragma once

#include "core/programs/child.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace hitlab {

using Wake = std::function<void()>; // tells a sleeping window that there is news, from any thread

// Does slow tasks in their order on a thread of its own, so that the window never waits. A task
// shares nothing with its owner: it hands over callbacks, and the owner's thread runs them.
class Worker {
public:
    using Work = std::function<void()>;

    explicit Worker(Wake wake) : wake_(std::move(wake)) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker(); // finishes its tasks, such as a save. One that waits for a process gets Cancelled.

    // For the owner.
    void start(Work task);
    void discard(std::shared_ptr<const void> large); // freeing it would hold a frame up
    void collect(); // runs what was handed over, and throws what a task threw
    void cancel();  // drops all that waits; a task that is under way may get Cancelled
    bool is_busy() const { return tasks_left_ > 0; } // until the last task's end has been collected
    void wait();                                     // until there is something to collect
    void wait_for_a_task(std::chrono::milliseconds patience); // to end

    // For the task.
    void hand_over(Work callback);
    const CancelFlag& cancel_flag() const { return cancel_; }

private:
    void work();
    void carry_out(const Work& task);

    Wake wake_;
    std::size_t tasks_left_ = 0;
    CancelFlag cancel_ = false;

    std::mutex mutex_; // guards the four below
    std::deque<Work> tasks_;
    std::deque<Work> callbacks_;
    std::size_t tasks_ended_ = 0; // and not collected
    bool is_closing_ = false;

    std::condition_variable changed_;
    std::thread thread_;
};

} // namespace hitlab
