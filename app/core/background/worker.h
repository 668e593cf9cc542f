#pragma once

#include "core/programs/child.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace hitlab {

using Wake = std::function<void()>; // tells a sleeping window that there is news, from any thread

// Does one slow task at a time on a thread of its own, so that the window never waits. A task
// shares nothing with its owner: it hands over steps, and the owner's thread runs them.
class Worker {
public:
    using Work = std::function<void()>;

    explicit Worker(Wake wake) : wake_(std::move(wake)) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    // For the owner.
    void start(Work task); // only while it is not busy
    void collect();        // runs the steps that were handed over
    void cancel();         // the task's steps are dropped, and it gets Cancelled if it waits
    bool is_busy() const { return is_busy_; } // until a task's end has been collected
    void wait();                              // until there is something to collect

    // For the task.
    void hand_over(Work step);
    const CancelFlag& cancel_flag() const { return cancel_; }

private:
    void work();

    Wake wake_;
    bool is_busy_ = false;
    CancelFlag cancel_ = false;

    std::mutex mutex_; // guards the four below
    Work task_;
    std::vector<Work> steps_;
    bool has_finished_ = false;
    bool is_closing_ = false;

    std::condition_variable changed_;
    std::thread thread_;
};

} // namespace hitlab
