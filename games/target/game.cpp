#include "target/round.h"
#include "target/testing/assignment.h"

namespace hitlab {

Game THIS_GAME()
{
    using namespace target;
    return {.title = "Hit the Target",
            .how_to_play = "Set the angle and the force, then fire. You can also drag the aim "
                           "and the target on the canvas.",
            .task =
                "Write a Python program that asks for an angle and a force, and sends the turtle "
                "that way, 30 pixels for each unit of force. If it ends in the square, it is a "
                "hit. After a miss, give a hint: a greater or a smaller angle, more or less force.",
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
