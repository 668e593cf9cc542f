#include "target/round.h"
#include "target/testing/tester.h"

namespace hitlab {

Game THIS_GAME()
{
    using namespace target;
    return {.title = "Hit the Target",
            .how_to_play = "Set the angle and the force, then fire. You can also drag the aim "
                           "and the target on the canvas.",
            .settings = {setting::target_x, setting::target_y, setting::target_size,
                         setting::force_factor, setting::speed},
            .actions = {{"fire", Control::sliders, {aim::angle, aim::force}}},
            .outcomes = {outcome::ready, outcome::hit, outcome::miss},
            .overlays = {overlay::distance, overlay::aim, overlay::earlier, overlay::bands,
                         overlay::wedge, overlay::ring},
            .mistakes = mistakes(),
            .rounds = rounds_of<TargetRound>,
            .memory = Memory::none,
            .assignment = &assignment()};
}

} // namespace hitlab
