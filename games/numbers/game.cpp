#include "kit/bad_input.h"
#include "numbers/round.h"
#include "numbers/testing/assignment.h"

namespace hitlab {
namespace {

using namespace numbers;

void check_that_the_range_is_enough(const Settings& settings)
{
    const int count = settings.whole(setting::count);
    const int lowest = settings.whole(setting::lowest);
    const int highest = settings.whole(setting::highest);
    if (lowest > highest) {
        throw BadInput("lowest (" + std::to_string(lowest) + ") must not be above highest (" +
                       std::to_string(highest) + ")");
    }
    if (count > highest - lowest + 1) {
        throw BadInput("count is " + std::to_string(count) + ", but the range from lowest (" +
                       std::to_string(lowest) + ") to highest (" + std::to_string(highest) +
                       ") holds only " + std::to_string(highest - lowest + 1) +
                       "; lower the count or widen the range");
    }
}

} // namespace

Game THIS_GAME()
{
    return {.title = "Click the Numbers",
            .window_title = "Project4",
            .how_to_play = "Click the numbers on the canvas, smallest first.",
            .task = "Write a Python program that shows ten different numbers from 0 to 100 at "
                    "random places. The player must click them in increasing order. A click within "
                    "5 pixels of the smallest removes it, and any other click is an Oops. At the "
                    "end, show how long it took.",
            .prompt = "Click at (x y): ",
            .settings = {setting::count, setting::lowest, setting::highest, setting::margin,
                         setting::hit_radius},
            .actions = {click_action({0, 0, window_size, window_size})},
            .outcomes = {outcome::waiting, outcome::started, outcome::good, outcome::oops,
                         outcome::clear},
            .overlays = {overlay::circles, overlay::distance, overlay::clicks, overlay::margin,
                         overlay::due},
            .mistakes = mistakes(),
            .rounds = rounds_of<NumbersRound>,
            .deal = Deal::random,
            .check_together = check_that_the_range_is_enough,
            .assignment = &numbers::testing::assignment()};
}

} // namespace hitlab
