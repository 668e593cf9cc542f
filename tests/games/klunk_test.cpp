#include "core/text/names.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::vector<std::string> directions{"up", "down", "left", "right"};

bool passes_all(const Player& player)
{
    return player.passes("crossing_moves") && player.passes("half_visible") &&
           player.passes("corners");
}

} // namespace

TEST_SUITE_BEGIN("klunk");

TEST_CASE("klunk rubric 1: the circle starts in the centre")
{
    const Player player("klunk");
    CHECK(player.outcome() == "ready");
    CHECK(player.field("x") == 0);
    CHECK(player.field("y") == 0);
}

TEST_CASE("klunk rubric 1: it moves for as long as its centre has not reached an edge")
{
    Player player("klunk", {{"radius", 50}}); // the rim touches after four moves
    INFO(player);
    CHECK(player.play("right", 4).outcome() == "moved");
    CHECK(player.play("left").field("x") == 150);
}

TEST_CASE("klunk rubric 2: each direction moves it one step")
{
    Player player("klunk");
    INFO(player);
    CHECK(player.play("up").field("y") == 50);
    CHECK(player.play("right").field("x") == 50);
    CHECK(player.play("d", 2).field("y") == -50);
    CHECK(player.play("l", 2).field("x") == -50);
}

TEST_CASE("klunk rubric 3: reaching any one edge says klunk")
{
    for (const std::string& direction : directions) {
        Player player("klunk");
        INFO(player);
        CHECK(player.play(direction, 5).message() == "klunk!");
    }
}

TEST_CASE("klunk rubric 3: passing an edge says klunk too")
{
    Player player("klunk", {{"step", 60}});
    INFO(player);
    CHECK(player.play("right", 5).outcome() == "klunk");
    CHECK(player.field("distance") == -50);
}

TEST_CASE("klunk rubric 3: further moves change nothing")
{
    Player player("klunk");
    INFO(player);
    player.play("right", 5).play("left").play("up");
    CHECK(player.outcome() == "klunk");
    CHECK(player.board() == std::vector<std::vector<double>>{{250, 0, 25}});
}

TEST_CASE("klunk rubric 4: it is exactly half visible on all four sides")
{
    for (const std::string& direction : directions) {
        Player player("klunk");
        INFO(player);
        CHECK(player.play(direction, 5).field("visible") == 0.5);
    }
}

TEST_CASE("klunk rubric 4: it is exactly half visible beside the corners")
{
    for (const char* first : {"up", "down"}) {
        for (const char* second : {"left", "right"}) {
            Player player("klunk");
            INFO(player);
            CHECK(player.play(first, 4).play(second, 5).field("visible") == 0.5);
        }
    }
}

TEST_CASE("klunk rubric 5: there is one circle and no trail unless it is switched on")
{
    CHECK(Player("klunk").play("right", 3).board().size() == 1);
    CHECK(find_named("overlay", "trail", game_named("klunk").overlays).starts == Starts::off);
}

TEST_CASE("klunk rubric 6: edge to edge takes 3 to 10 moves")
{
    CHECK(Player("klunk", {{"step", 50}}).passes("crossing_moves"));        // 10
    CHECK_FALSE(Player("klunk", {{"step", 49}}).passes("crossing_moves"));  // 11
    CHECK(Player("klunk", {{"step", 249}}).passes("crossing_moves"));       // 3
    CHECK_FALSE(Player("klunk", {{"step", 250}}).passes("crossing_moves")); // 2
}

TEST_CASE("klunk checks: the step must divide the half width")
{
    CHECK(Player("klunk", {{"step", 62.5}}).passes("half_visible"));
    CHECK_FALSE(Player("klunk", {{"step", 100}}).passes("half_visible"));
    CHECK_FALSE(Player("klunk", {{"step", 83.33}}).passes("half_visible"));
}

TEST_CASE("klunk checks: the radius must not exceed the step")
{
    CHECK(Player("klunk", {{"radius", 50}}).passes("corners"));
    CHECK_FALSE(Player("klunk", {{"radius", 50.1}}).passes("corners"));
}

TEST_CASE("klunk checks: a failed one offers the nearest values that pass")
{
    const Player player("klunk", {{"step", 60}});
    const Advice advice = player.round().advice({"half_visible"});
    REQUIRE(advice.fixes.size() == 2);
    CHECK(advice.fixes[0].front().value == 50);
    CHECK(advice.fixes[1].front().value == 62.5);
}

TEST_CASE("klunk known value: three steps of 0.7 reach 2.1")
{
    Player player("klunk", {{"half_width", 2.1}, {"step", 0.7}, {"radius", 0.5}});
    INFO(player);
    CHECK(passes_all(player));
    CHECK(player.play("right", 3).outcome() == "klunk");
    CHECK(player.field("x") == 2.1);
}

TEST_CASE("klunk known value: the steps that pass are the half width over 2 to 5")
{
    for (int parts = 1; parts <= 12; ++parts) {
        CAPTURE(parts);
        CHECK(passes_all(Player("klunk", {{"step", 250.0 / parts}, {"radius", 1}})) ==
              (parts >= 2 && parts <= 5));
    }
}

TEST_CASE("klunk known values: a bad choice shows in the visible share")
{
    CHECK(Player("klunk", {{"step", 52}}).play("right", 5).field("visible") == about(0.2523, 5e-5));
    CHECK(Player("klunk", {{"step", 60}}).play("right", 5).field("visible") == 0);
    CHECK(Player("klunk", {{"radius", 80}}).play("up", 4).play("right", 5).field("visible") ==
          about(0.4351, 5e-5));
}

TEST_SUITE_END();
