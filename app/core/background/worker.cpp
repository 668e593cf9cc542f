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
    task_ = std::move(task);
    is_busy_ = true;
    cancel_ = false;
    if (!thread_.joinable()) {
        thread_ = std::thread([this] { work(); });
    }
    changed_.notify_all();
}

void Worker::collect()
{
    std::unique_lock lock(mutex_);
    const std::vector<Work> steps = std::exchange(steps_, {});
    is_busy_ = is_busy_ && !std::exchange(has_finished_, false);
    lock.unlock();
    for (const Work& step : steps) {
        step();
    }
}

void Worker::cancel()
{
    const std::lock_guard lock(mutex_);
    cancel_ = true;
    steps_.clear();
}

void Worker::wait()
{
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !is_busy_ || has_finished_ || !steps_.empty(); });
}

void Worker::hand_over(Work step)
{
    if (const std::lock_guard lock(mutex_); !cancel_) {
        steps_.push_back(std::move(step));
    }
    changed_.notify_all();
    wake_();
}

void Worker::work()
{
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return task_ || is_closing_; });
        if (is_closing_) {
            return;
        }
        const Work task = std::exchange(task_, nullptr);
        lock.unlock();
        task();
        lock.lock();
        has_finished_ = true;
        changed_.notify_all();
        wake_();
    }
}

} // namespace hitlab
