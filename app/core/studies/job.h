#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

namespace hitlab {

// Long work, done a slice at a time so that the caller can draw, show progress or give up between.
class Job {
public:
    explicit Job(std::size_t size) : size_(size) {}
    virtual ~Job() = default;

    std::size_t size() const { return size_; }
    std::size_t done() const { return done_; }
    bool finished() const { return done_ == size_; }
    double progress() const { return static_cast<double>(done_) / static_cast<double>(size_); }

    int slices() const { return slices_; }

    void work_for(std::chrono::microseconds budget)
    {
        ++slices_;
        // Reading the clock costs more than a quick piece, so batches grow while they stay short.
        using Clock = std::chrono::steady_clock;
        const Clock::time_point start = Clock::now();
        std::size_t batch = 1;
        for (Clock::time_point now = start; !finished() && now - start < budget;) {
            for (const std::size_t end = std::min(size_, done_ + batch); done_ < end; ++done_) {
                do_piece(done_);
            }
            const Clock::time_point batch_start = std::exchange(now, Clock::now());
            batch *= now - batch_start < std::chrono::microseconds(50) ? 2U : 1U;
        }
    }

    void finish()
    {
        for (; !finished(); ++done_) {
            do_piece(done_);
        }
    }

private:
    virtual void do_piece(std::size_t index) = 0;

    std::size_t size_;
    std::size_t done_ = 0;
    int slices_ = 0;
};

} // namespace hitlab
