#include "core/background/own_tests.h"

#include <thread>

namespace hitlab {

void OwnTests::follow(const Game& game, const Settings& settings, const Mistake* mistake)
{
    game_ = &game;
    wanted_ = {settings, mistake};
    start_if_stale(std::chrono::milliseconds(0));
}

// If the settings changed during the last run, a slider is being dragged. A rest then leaves the
// processor to the frames.
void OwnTests::update()
{
    worker_.collect();
    start_if_stale(std::chrono::milliseconds(80));
}

void OwnTests::start_if_stale(std::chrono::milliseconds rest)
{
    if (!worker_.is_busy() && started_ != wanted_) {
        started_ = wanted_;
        worker_.start([this, rest, game = game_, setup = *wanted_] {
            std::this_thread::sleep_for(rest);
            worker_.hand_over([this, report = test_own_rules(*game, setup)] { report_ = report; });
        });
    }
}

} // namespace hitlab
