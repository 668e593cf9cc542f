#include "core/background/worker.h"

#include <utility>

namespace hitlab {

Worker::~Worker()
{
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
        cancel_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Worker::start(Work task)
{
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    ++tasks_left_;
    if (!thread_.joinable()) {
        thread_ = std::thread([this] { work(); });
    }
    changed_.notify_all();
}

void Worker::discard(std::shared_ptr<const void> large)
{
    start([held = std::move(large)]() mutable { held.reset(); });
}

// One at a time, since a callback may throw, cancel the rest or start another task.
void Worker::collect()
{
    std::unique_lock lock(mutex_);
    while (!callbacks_.empty()) {
        const Work callback = std::move(callbacks_.front());
        callbacks_.pop_front();
        lock.unlock();
        callback();
        lock.lock();
    }
    tasks_left_ -= std::exchange(tasks_ended_, 0);
}

void Worker::cancel()
{
    const std::lock_guard lock(mutex_);
    cancel_ = true;
    tasks_left_ -= tasks_.size();
    tasks_.clear();
    callbacks_.clear();
}

void Worker::wait()
{
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !is_busy() || tasks_ended_ > 0 || !callbacks_.empty(); });
}

void Worker::wait_for_a_task(std::chrono::milliseconds patience)
{
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [this] { return !is_busy() || tasks_ended_ > 0; });
}

void Worker::hand_over(Work callback)
{
    if (const std::lock_guard lock(mutex_); !cancel_) {
        callbacks_.push_back(std::move(callback));
    }
    changed_.notify_all();
    wake_();
}

void Worker::work()
{
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return !tasks_.empty() || is_closing_; });
        if (tasks_.empty()) {
            return;
        }
        Work task = std::move(tasks_.front());
        tasks_.pop_front();
        cancel_ = is_closing_;
        lock.unlock();
        carry_out(std::exchange(task, nullptr)); // so that what it holds is freed on this thread
        lock.lock();
        ++tasks_ended_;
        changed_.notify_all();
        wake_();
    }
}

void Worker::carry_out(const Work& task)
{
    try {
        task();
    } catch (const Cancelled&) {
        return; // its owner asked for that
    } catch (const std::exception&) {
        hand_over([error = std::current_exception()] { std::rethrow_exception(error); });
    }
}

} // namespace hitlab
