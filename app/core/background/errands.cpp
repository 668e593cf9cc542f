#include "core/background/errands.h"

#include <utility>

namespace hitlab {

bool Errands::run(std::function<LastStep()> errand)
{
    if (!patience) {
        errand()();
        return true;
    }
    auto before = under_way_.empty() ? std::shared_future<LastStep>() : under_way_.back();
    auto in_its_turn = [earlier = std::move(before), work = std::move(errand)]() mutable {
        if (earlier.valid()) {
            std::exchange(earlier, {}).wait();
        }
        return std::exchange(work, nullptr)(); // so that what it holds is freed on this thread
    };
    under_way_.push_back(std::async(std::launch::async, std::move(in_its_turn)).share());
    if (under_way_.size() > 1) {
        return false;
    }
    under_way_.front().wait_for(*patience);
    return finish_next();
}

bool Errands::finish_next()
{
    if (!are_under_way() ||
        under_way_.front().wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return false;
    }
    const std::shared_future<LastStep> done = std::move(under_way_.front());
    under_way_.pop_front();
    done.get()();
    return true;
}

void Errands::wait() const
{
    if (are_under_way()) {
        under_way_.front().wait();
    }
}

} // namespace hitlab
