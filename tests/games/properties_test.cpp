// Things that hold for all settings and inputs. RapidCheck tries many, and shrinks a failure to a
// small example.

#include "support/player.h"

#include <doctest/doctest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

void check_property(const std::function<void()>& property)
{
    rc::detail::TestParams fixed;
    fixed.seed = 2024;
    fixed.maxSuccess = 200;
    rc::detail::TestListenerAdapter silent;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{}, fixed, silent,
                                  std::unordered_map<std::string, rc::detail::Reproduce>{});
    std::ostringstream story;
    rc::detail::printResultMessage(result, story);
    CHECK_MESSAGE(result.is<rc::detail::SuccessResult>(), story.str());
}

double any_whole(int lowest, int highest)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

std::string any_direction()
{
    return *rc::gen::element<std::string>("up", "down", "left", "right");
}

bool has_hint(const Player& player, std::string_view hint)
{
    return player.hints().find(hint) != std::string::npos;
}

// Steps the way that a hint points, and halves its stride whenever the hint turns round.
struct Follower {
    double value;
    double stride;
    int last_way = 0;

    void go(int way)
    {
        stride = way == -last_way ? stride / 2 : stride;
        value += way * stride;
        last_way = way;
    }
};

bool hits_by_following_hints(Player& player, double first_angle, double first_force)
{
    Follower angle{first_angle, 20};
    Follower force{first_force, 2};
    for (int shot = 0; shot < 200; ++shot) {
        if (player.fire(angle.value, force.value).outcome() == "hit") {
            return true;
        }
        if (has_hint(player, "angle")) {
            angle.go(has_hint(player, "greater") ? 1 : -1);
        } else if (has_hint(player, "force")) {
            force.go(has_hint(player, "more") ? 1 : -1);
            force.value = std::clamp(force.value, 1.0, 10.0);
        }
    }
    return false;
}

} // namespace

TEST_CASE("numbers property: every board is unique and inside the margin" *
          doctest::test_suite("numbers"))
{
    check_property([] {
        const double count = any_whole(1, 100);
        const double lowest = any_whole(-999, 800);
        const double highest = lowest + count - 1 + any_whole(0, 50);
        const double margin = any_whole(0, 240);
        Player player(
            "numbers",
            {{"count", count}, {"lowest", lowest}, {"highest", highest}, {"margin", margin}},
            static_cast<Seed>(any_whole(0, 1'000'000)));
        std::set<double> values;
        for (const std::vector<double>& row : player.click({0, 0}).board()) {
            values.insert(row[0]);
            RC_ASSERT(contains({lowest, 0, highest, 0}, {row[0], 0}));
            RC_ASSERT(contains({margin, margin, 500 - margin, 500 - margin}, {row[1], row[2]}));
        }
        RC_ASSERT(static_cast<double>(values.size()) == count);
    });
}

TEST_CASE("target property: following the hints hits any target in reach" *
          doctest::test_suite("target"))
{
    check_property([] {
        const Point corner{any_whole(-300, 300), any_whole(-300, 300)};
        const double size = any_whole(1, 200);
        const double factor = any_whole(1, 100);
        Player player("target", {{"target_x", corner.x},
                                 {"target_y", corner.y},
                                 {"target_size", size},
                                 {"force_factor", factor}});

        const double nearest = std::hypot(std::clamp(0.0, corner.x, corner.x + size),
                                          std::clamp(0.0, corner.y, corner.y + size));
        const double farthest =
            std::hypot(std::max(-corner.x, corner.x + size), std::max(-corner.y, corner.y + size));
        RC_PRE(nearest != 10 * factor); // a single point, which only luck would find
        const bool in_reach = nearest < 10 * factor && farthest > factor;
        const double angle = any_whole(0, 359);
        RC_ASSERT(hits_by_following_hints(player, angle, any_whole(1, 10)) == in_reach);
        RC_ASSERT(has_hint(player, "out of reach") == !in_reach);
    });
}

TEST_CASE("klunk property: a design that passes the checks ends half visible on any walk" *
          doctest::test_suite("klunk"))
{
    check_property([] {
        const double half_width = any_whole(10, 10'000) / 10;
        const double step = half_width / any_whole(2, 5);
        const double radius = std::max(0.1, step * (any_whole(1, 100) / 100));
        Player player("klunk", {{"half_width", half_width}, {"step", step}, {"radius", radius}});
        RC_ASSERT(player.passes("crossing_moves") && player.passes("half_visible") &&
                  player.passes("corners"));
        for (int move = 0; move < 30; ++move) {
            player.play(any_direction());
        }
        player.play(any_direction(), 10);
        RC_ASSERT(player.outcome() == "klunk");
        RC_ASSERT(std::abs(player.field("visible") - 0.5) < 1e-8);
    });
}

TEST_CASE("klunk property: every fix that is offered makes its check pass" *
          doctest::test_suite("klunk"))
{
    check_property([] {
        const std::vector<Change> design{{"half_width", any_whole(10, 10'000) / 10},
                                         {"step", any_whole(1, 10'000) / 10},
                                         {"radius", any_whole(1, 10'000) / 10}};
        const Player player("klunk", design);
        for (const Check& check : game_named("klunk").checks) {
            const Advice advice = player.round().advice(check);
            RC_ASSERT(advice.fixes.empty() == player.passes(check.id));
            for (std::vector<Change> fixed : advice.fixes) {
                fixed.insert(fixed.begin(), design.begin(), design.end());
                RC_ASSERT(Player("klunk", fixed).passes(check.id));
            }
        }
    });
}

TEST_CASE("every game property: a replay is deterministic" * doctest::test_suite("replay"))
{
    check_property([] {
        const Game& game = game_named(*rc::gen::element<std::string>("numbers", "target", "klunk"));
        Scenario run = fresh_scenario(game, static_cast<Seed>(any_whole(0, 1'000'000)));
        choose_mystery(run, static_cast<Seed>(any_whole(0, 100)));
        Moment live(game, run.setup);
        std::vector<Verdict> seen;
        for (int count = 0; count < 20; ++count) {
            const auto action =
                static_cast<std::size_t>(any_whole(0, static_cast<int>(game.actions.size()) - 1));
            run.inputs.push_back({action, {any_whole(0, 500), any_whole(1, 10)}});
            live.play(run.inputs.back());
            seen.push_back(live.round->verdict());
        }
        const Playthrough again(game, run.setup, run.inputs,
                                static_cast<std::size_t>(any_whole(0, 20)));
        RC_ASSERT(std::equal(seen.begin(), seen.end(), again.transcript.begin(),
                             again.transcript.end(), std::mem_fn(&Verdict::looks_like)));
    });
}
