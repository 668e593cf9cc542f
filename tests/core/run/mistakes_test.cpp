#include "catalog.h"
#include "core/run/listing.h"
#include "core/studies/cases.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

using namespace hitlab;
using namespace hitlab::tests;

TEST_SUITE_BEGIN("core");

TEST_CASE("mistakes: each has an example that exposes it and a right function to stand beside")
{
    for (const Game& game : all_games()) {
        const std::vector<Listing> functions = functions_of(game);
        for (const Mistake& mistake : game.mistakes) {
            CAPTURE(mistake.id);
            const Scenario example = example_of(game, mistake);
            CHECK(Replay(example, 0).first_difference.has_value());

            CHECK(compare(game, functions, mistake).has_value());
        }
    }
}

TEST_CASE("mistakes: dealing ends even when a mistake leaves too few values")
{
    Scenario run = play_example(fresh_scenario(game_named("numbers"), 1),
                                {{{"count", 1}, {"lowest", 5}, {"highest", 5}}, {}, {"click 0 0"}});
    choose_mistake(run, "excludes_highest");
    CHECK(final_moment(run).report.board.rows.size() == 1);
}

TEST_CASE("mistakes: a mystery number picks the same one for everybody and in every release")
{
    // The places in the released lists, worked out from SplitMix64 apart from Hitlab.
    const std::vector<std::size_t> picks{4, 1, 2, 1, 2, 2, 0, 4, 1, 4,
                                         2, 1, 3, 1, 2, 0, 3, 3, 2, 4};
    const std::map<std::string_view, std::vector<std::string_view>> released{
        {"numbers",
         {"duplicates", "excludes_highest", "strict_radius", "text_order", "first_under_pointer"}},
        {"target", {"radians", "or_for_and", "strict_edges", "no_upper_bounds", "hints_from_xy"}},
        {"klunk", {"equals_edge", "rim_touch", "two_edges", "and_for_or", "y_flipped"}}};
    for (const auto& game : released) {
        for (Seed number = 0; number < picks.size(); ++number) {
            Scenario run = fresh_scenario(game_named(game.first), number + 100);
            choose_mystery(run, number);
            CHECK(run.setup.mistake->id == game.second[picks[number]]);
        }
    }
}

TEST_CASE("cases: they catch every mistake of logic whatever the settings")
{
    const std::vector<std::pair<const char*, std::vector<Change>>> setups{
        {"numbers", {}}, {"numbers", {{"count", 1}, {"hit_radius", 0}}},
        {"target", {}},  {"target", {{"force_factor", 1}}},
        {"klunk", {}},   {"klunk", {{"step", 0.1}}}};
    for (const auto& setup : setups) {
        const Game& game = game_named(setup.first);
        const std::vector<BoundaryCase> cases =
            boundary_cases(play_example(fresh_scenario(game, 3), {setup.second}));
        for (const Mistake& mistake : game.mistakes) {
            CAPTURE(mistake.id);
            const bool is_caught = std::any_of(cases.begin(), cases.end(), [&](BoundaryCase one) {
                one.scenario.setup.mistake = &mistake;
                const Replay replay(one.scenario, 0);
                return replay.first_difference.has_value();
            });
            CHECK(is_caught == (mistake.cause == Cause::logic));
        }
    }
}

TEST_SUITE_END();
