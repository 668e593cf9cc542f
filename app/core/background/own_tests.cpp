#include "core/background/own_tests.h"

namespace hitlab {

void OwnTests::follow(const Game& game, const Settings& settings, const Mistake* mistake)
{
    game_ = &game;
    wanted_ = {settings, mistake};
    start_if_stale();
}

void OwnTests::update()
{
    worker_.collect();
    start_if_stale();
}

void OwnTests::start_if_stale()
{
    if (!worker_.is_busy() && started_ != wanted_) {
        started_ = wanted_;
        worker_.start([this, game = game_, setup = *wanted_] {
            worker_.hand_over([this, report = test_own_rules(*game, setup)] { report_ = report; });
        });
    }
}

} // namespace hitlab
