#include "core/testing/on_all_cores.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace hitlab {
namespace {

constexpr std::size_t most_callbacks_waiting = 64;
constexpr std::chrono::milliseconds between_looks_at_the_flag(50);

// Threads that each take the next task that nobody has begun.
class TaskThreads {
public:
    TaskThreads(std::size_t count, const NumberedTask& task) : count_(count), task_(task)
    {
        for (unsigned core = 0; core < std::max(2U, std::thread::hardware_concurrency()); ++core) {
            threads_.emplace_back([this] { work(); });
        }
    }
    TaskThreads(const TaskThreads&) = delete;
    TaskThreads& operator=(const TaskThreads&) = delete;

    ~TaskThreads()
    {
        {
            const std::lock_guard lock(mutex_);
            stop_ = true;
        }
        changed_.notify_all();
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    Callback wait_for(std::size_t index, const CancelFlag& cancel)
    {
        std::unique_lock lock(mutex_);
        while (!cancel && !callbacks_.contains(index)) {
            changed_.wait_for(lock, between_looks_at_the_flag);
        }
        if (cancel) {
            throw Cancelled();
        }
        changed_.notify_all();
        return std::move(callbacks_.extract(index).mapped());
    }

private:
    void work()
    {
        try {
            for (std::size_t index = next_++; index < count_ && !stop_; index = next_++) {
                Callback callback = task_(index, stop_);
                std::unique_lock lock(mutex_);
                callbacks_.emplace(index, std::move(callback));
                changed_.notify_all();
                changed_.wait(
                    lock, [this] { return stop_ || callbacks_.size() < most_callbacks_waiting; });
            }
        } catch (const Cancelled&) {
            return;
        }
    }

    std::size_t count_;
    const NumberedTask& task_;
    std::atomic<std::size_t> next_ = 0;
    CancelFlag stop_ = false;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<std::size_t, Callback> callbacks_;
    std::vector<std::thread> threads_;
};

} // namespace

void on_all_cores(std::size_t count, const NumberedTask& task, const CancelFlag& cancel)
{
    TaskThreads threads(count, task);
    for (std::size_t index = 0; index < count; ++index) {
        threads.wait_for(index, cancel)();
    }
}

} // namespace hitlab
