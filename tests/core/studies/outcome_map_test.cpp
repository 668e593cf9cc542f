// How much work a map is, in inputs played, and that its short cut changes no answer.

#include "core/studies/outcome_map.h"
#include "support/player.h"

#include <doctest/doctest.h>

#ifdef HITLAB_HAS_A_WINDOW
#include "gui/state/map_model.h"
#endif

using namespace hitlab;
using namespace hitlab::tests;

namespace {

int inputs_played = 0;

// It has a board only just after a click at x = 1.
class CountingRound : public Round {
public:
    explicit CountingRound(const Setup& /*setup*/) : Round(Outcome{"played"}) {}

    Report report() const override { return {.any_click_will = has_a_board_ ? "" : "Start"}; }
    Coordinates coordinates() const override { return {}; }
    void draw(Canvas& /*canvas*/, const Scene& /*scene*/) const override {}

private:
    Verdict judge(const Input& input, Trace& /*trace*/) override
    {
        ++inputs_played;
        has_a_board_ = input.values[0] == 1;
        return verdict();
    }

    bool has_a_board_ = false;
};

const Game counting_game{.settings = {{.id = "size", .limits = {0, 9}}},
                         .actions = {click_action({0, 0, 9, 9})},
                         .mistakes = {{.id = "any"}},
                         .rounds = rounds_of<CountingRound>};

Scenario counted_run(std::size_t with_a_board, std::size_t without)
{
    Scenario run = fresh_scenario(counting_game, 1);
    run.inputs.assign(with_a_board, {0, {1, 0}});
    run.inputs.resize(with_a_board + without);
    inputs_played = 0;
    return run;
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("map: the latest board is found without a replay for each input after it")
{
    CHECK(at_latest_board(counted_run(998, 2)).scenario.inputs.size() == 998);
    CHECK(inputs_played == 1000);
    CHECK(at_latest_board(counted_run(300, 700)).scenario.inputs.size() == 300);
    CHECK(inputs_played < 4000);
}

TEST_CASE("map: starting one plays the run once for its view, and once for each set of rules")
{
    Scenario run = counted_run(998, 2);
    run.setup.mistake = &counting_game.mistakes.front();
    const std::vector<Axis> axes = axes_of(counting_game);
    const OutcomeMap of_clicks(map_base(run, {}, suggested_view(run)), axes[0], axes[1]);
    CHECK(inputs_played <= 3000);

    inputs_played = 0;
    const OutcomeMap with_a_setting({run}, axes[0], axes[2]);
    CHECK(inputs_played <= 1000);
}

#ifdef HITLAB_HAS_A_WINDOW
TEST_CASE("map: the one on screen starts from the timeline's replay, and plays nothing again")
{
    Scenario run = counted_run(1000, 0);
    run.setup.mistake = &counting_game.mistakes.front();
    const GameSession session(run);
    CHECK(session.view().answer.has_value());
    inputs_played = 0;
    gui::MapState state;
    gui::update_map(state, session);
    CHECK(state.map->size() > 0);
    CHECK(inputs_played == 0);
}
#endif

TEST_CASE("map: a quick outcome is the one that playing gives, under every mistake")
{
    const Game& game = game_named("target");
    for (const Mistake& mistake : game.mistakes) {
        CAPTURE(mistake.id);
        const std::unique_ptr<Round> round =
            game.rounds.start({Settings(game.settings), &mistake, 1});
        Random random(1);
        Trace silent;
        for (int shot = 0; shot < 500; ++shot) {
            const Input input{0, {random.decimal(60, 75), random.decimal(8, 10)}};
            const std::optional<Outcome> quick = round->outcome_if(input);
            REQUIRE(quick.value().id == round->play(input, silent).outcome.id);
        }
    }
}

TEST_SUITE_END();
