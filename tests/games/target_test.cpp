#include "kit/bad_input.h"
#include "support/player.h"
#include "target/field.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

TEST_SUITE_BEGIN("target");

TEST_CASE("target prompts: it asks for the angle and then the force")
{
    const std::vector<Parameter>& values = game_named("target").actions.front().values;
    CHECK(values[0].prompt == "Enter the projectile's angle: ");
    CHECK(values[1].prompt == "Enter the launch force (1-10): ");
}

TEST_CASE("target prompts: a force outside 1 to 10 is refused")
{
    CHECK_THROWS_AS(Player("target").fire(45, 0.99), BadInput);
    CHECK_THROWS_AS(Player("target").fire(45, 10.01), BadInput);
    CHECK_NOTHROW(Player("target").fire(45, 1).fire(45, 10));
}

TEST_CASE("target shot: any finite angle is good and 427 is 67")
{
    Player player("target");
    INFO(player);
    for (const double angle : {427.0, -293.0, 67 + 360e9}) {
        CHECK(player.fire(angle, 9.5).field("x") == about(111.358));
    }
}

TEST_CASE("target shot: the angle is in degrees and the end is rounded to 1e-9")
{
    Player player("target");
    INFO(player);
    CHECK(player.fire(30, 10).field("y") == 150);
    CHECK(player.fire(90, 1).field("x") == 0);
}

TEST_CASE("target hit: a shot that ends in the square hits")
{
    Player player("target");
    INFO(player);
    CHECK(player.fire(67, 9.5).message() == "Target hit!");
    CHECK(player.hints().empty());
}

TEST_CASE("target hit: the edges belong to the square")
{
    // The shot ends at (0, 240), and the square is moved to put each edge there in turn.
    for (const Point corner : {Point{0, 230}, Point{-25, 230}, Point{-10, 240}, Point{-10, 215}}) {
        Player player("target", {{"target_x", corner.x}, {"target_y", corner.y}});
        INFO(player);
        CHECK(player.fire(90, 8).outcome() == "hit");
    }
}

TEST_CASE("target miss: one failed comparison is enough")
{
    Player player("target");
    INFO(player);
    CHECK(player.fire(69, 9.2).message() == "You missed the target."); // left of it
    CHECK(player.fire(67, 9).message() == "You missed the target.");   // below it
}

TEST_CASE("target miss: only the end counts even if the line crosses the square")
{
    Player player("target");
    INFO(player);
    CHECK(player.fire(67, 10).outcome() == "miss");  // above it
    CHECK(player.fire(64, 9.6).outcome() == "miss"); // right of it
}

TEST_CASE("target hints: a good angle gets only a force hint")
{
    Player player("target");
    INFO(player);
    CHECK(player.fire(69, 9.2).hints() == "Use more force");
    CHECK(player.fire(64, 9.6).hints() == "Use less force");
}

TEST_CASE("target hints: the angle hint takes the shorter turn across 0 too")
{
    // Opposite the good angles lies (63.435 + 70.017) / 2 + 180 = 246.726.
    Player player("target");
    INFO(player);
    CHECK(player.fire(246.7, 9.5).hints() == "Try a smaller angle");
    CHECK(player.fire(246.8, 9.5).hints() == "Try a greater angle");
}

TEST_CASE("target hints: a bad angle adds a force hint only if no point of the square is that far")
{
    // With this factor the square lies between forces 6.73 and 7.55.
    Player player("target", {{"force_factor", 40}});
    INFO(player);
    CHECK(player.fire(10, 6.7).hints() == "Try a greater angle, Use more force");
    CHECK(player.fire(10, 6.8).hints() == "Try a greater angle");
    CHECK(player.fire(10, 7.6).hints() == "Try a greater angle, Use less force");
}

TEST_CASE("target hints: a target that no shot can hit is out of reach")
{
    CHECK(Player("target", {{"force_factor", 20}}).fire(67, 10).hints() ==
          "The target is out of reach");
    Player too_near("target", {{"target_x", 0}, {"target_y", 0}, {"target_size", 10}});
    CHECK(too_near.fire(45, 1).hints() == "The target is out of reach");
}

TEST_CASE("target hints: a single reachable point is still in reach")
{
    Player player("target", {{"target_x", 180}, {"target_y", 240}}); // its corner is 300 away
    INFO(player);
    CHECK(player.fire(53, 10).hints() == "Try a greater angle");
    CHECK(player.fire(54, 10).hints() == "Try a smaller angle");
}

TEST_CASE("target known values: nine shots measured with Python's turtle")
{
    struct Known {
        double angle, force, x, y, distance;
        std::string hints;
    };
    const std::vector<Known> shots{
        {67, 9.5, 111.358, 262.344, 0, ""},
        {67, 9, 105.497, 248.536, 1.464, "Use more force"},
        {67, 10, 117.219, 276.151, 1.151, "Use less force"},
        {69, 9.2, 98.910, 257.668, 1.090, "Use more force"},
        {64, 9.6, 126.251, 258.853, 1.251, "Use less force"},
        {45, 9.5, 201.525, 201.525, 90.587, "Try a greater angle"},
        {50, 3, 57.851, 68.944, 185.897, "Try a greater angle, Use more force"},
        {80, 9.5, 49.490, 280.670, 50.828, "Try a smaller angle"},
        {350, 9.5, 280.670, -49.490, 337.531, "Try a greater angle"}};
    Player player("target");
    INFO(player);
    for (const Known& shot : shots) {
        player.fire(shot.angle, shot.force);
        REQUIRE(player.field("x") == about(shot.x));
        REQUIRE(player.field("y") == about(shot.y));
        REQUIRE(player.field("distance") == about(shot.distance));
        REQUIRE(player.hints() == shot.hints);
    }
}

TEST_CASE("target known value: the good angles run from 63.435 to 70.017")
{
    const std::vector<Range> runs = target::good_angles(target::field_of({100, 250}, 25, 30));
    REQUIRE(runs.size() == 1);
    CHECK(runs.front().from == about(63.435));
    CHECK(runs.front().to == about(70.017));
}

TEST_CASE("target known value: just two of the 3600 whole-number shots hit")
{
    Player player("target");
    std::vector<Point> hits;
    for (int angle = 0; angle < 360; ++angle) {
        for (int force = 1; force <= 10; ++force) {
            if (player.fire(angle, force).outcome() == "hit") {
                hits.push_back({static_cast<double>(angle), static_cast<double>(force)});
            }
        }
    }
    REQUIRE(hits.size() == 2);
    CHECK(hits == std::vector<Point>{{66, 10}, {68, 9}});
}

TEST_SUITE_END();
