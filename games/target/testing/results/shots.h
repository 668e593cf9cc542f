#pragma once

// From what a judge makes of each shot to one result, shown by one shot.

#include "target/testing/judges.h"
#include "target/testing/player.h"

namespace hitlab::target {

struct Shots {
    Player& player;
    const std::vector<Attempt>& attempts; // the first is on the first board

    bool any(const std::function<bool(const Attempt&)>& condition) const
    {
        return std::ranges::any_of(attempts, condition);
    }
    const Attempt* plainest(const std::function<bool(const Attempt&)>& condition) const; // or null
};

enum class Boards { one, random };

// The worst that the judge makes of any shot, shown by the plainest such shot.
Result result_of(const Shots& shots, const Judge& judge, Boards boards);

// For a finding that any shot shows, such as a target in the wrong place.
Result result_of_any_shot(const Shots& shots, Finding finding, Boards boards);

std::string aim_in_words(Aim aim);                      // "Angle 50, force 3: "
std::string answers_in_words(const Dialogue& dialogue); // all that such a phrase leaves out

} // namespace hitlab::target
