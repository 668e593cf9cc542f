#include "core/studies/cases.h"

#include "core/run/replay.h"

#include <algorithm>

namespace hitlab {
namespace {

BoundaryCase make_case(Scenario scenario, std::string reason)
{
    scenario.setup.mistake = nullptr;
    BoundaryCase made{scenario, std::move(reason)};
    const Verdict right = final_moment(scenario).round->verdict();
    for (const Mistake& mistake : scenario.game->mistakes) {
        scenario.setup.mistake = &mistake;
        if (!final_moment(scenario).round->verdict().looks_like(right)) {
            made.catches.push_back(mistake.id);
        }
    }
    return made;
}

} // namespace

std::vector<BoundaryCase> boundary_cases(const Scenario& scenario)
{
    const Game& game = *scenario.game;
    const Scenario base{&game, without_mistake(scenario.setup)};
    std::vector<BoundaryCase> cases;
    for (const Case& own : game.rounds.start(base.setup)->cases()) {
        if (!own.run.inputs.empty()) {
            cases.push_back(make_case(play_example(base, own.run), own.reason));
        }
    }
    for (const Mistake& mistake : game.mistakes) {
        const bool caught = std::any_of(cases.begin(), cases.end(), [&](const BoundaryCase& one) {
            return std::count(one.catches.begin(), one.catches.end(), mistake.id) > 0;
        });
        if (!caught && mistake.cause == Cause::logic) {
            cases.push_back(make_case(
                example_of(game, mistake),
                "With settings of its own, it catches a mistake that the cases above do not: " +
                    std::string(mistake.title) + "."));
        }
    }
    return cases;
}

} // namespace hitlab
