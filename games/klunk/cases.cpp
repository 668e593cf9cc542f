// Every walk here is straight along each axis, so its answer also holds for a loop that adds up
// its steps, as long as the design is safe to sum.

#include "klunk/drift.h"
#include "klunk/fixes.h"
#include "klunk/round.h"

namespace hitlab::klunk {
namespace {

constexpr int longest_case = 1'000; // moves to an edge

struct Leg {
    int moves;
    const char* direction;
};

Example walk_of(std::initializer_list<Leg> legs)
{
    Example run;
    for (const Leg leg : legs) {
        run.inputs.insert(run.inputs.end(), static_cast<std::size_t>(leg.moves), leg.direction);
    }
    return run;
}

std::vector<Case> cases_for(const Design& design)
{
    const Moves reach = moves_to_edges(design);
    std::vector<Case> cases{{"Up makes y greater.", walk_of({{1, "up"}})}};
    for (const Leg leg : {Leg{reach.up, "up"}, Leg{reach.up, "down"}, Leg{reach.right, "left"},
                          Leg{reach.right, "right"}}) {
        if (leg.moves > 1) {
            cases.push_back({"One move short of an edge, it must not klunk yet.",
                             walk_of({{leg.moves - 1, leg.direction}})});
        }
        cases.push_back({"Each of the four edges stops it alone.", walk_of({leg})});
    }
    if (reach.up > 1) {
        cases.push_back({"Beside a corner, one edge is enough to stop it.",
                         walk_of({{reach.up - 1, "up"}, {reach.right, "right"}})});
    }
    cases.push_back(
        {"After klunk, a move changes nothing.", walk_of({{reach.right, "right"}, {1, "left"}})});
    return cases;
}

} // namespace

std::vector<Case> KlunkRound::cases() const
{
    const Moves reach = moves_to_edges(design_);
    const bool is_too_long = std::max(reach.right, reach.up) > longest_case;
    if (!is_too_long && is_safe_to_sum(design_)) {
        return cases_for(design_);
    }
    const Design other = nearest_designs(design_).front();
    std::vector<Case> cases = cases_for(other);
    for (Case& one : cases) {
        one.run.settings = changes_between(design_, other);
        one.reason += is_too_long ? " The settings are changed: yours need over 1,000 moves."
                                  : " The settings are changed: with yours, a sum of steps can "
                                    "miss an edge.";
    }
    return cases;
}

} // namespace hitlab::klunk
