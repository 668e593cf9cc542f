#include "kit/bad_input.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <set>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

Player started(const std::vector<Change>& settings = {}, Seed seed = 1)
{
    Player player("numbers", settings, seed);
    player.click({250, 250});
    return player;
}

// A row of the board is value, x, y. The smallest value comes first.
Point centre_of_row(const std::vector<double>& row)
{
    return {row[1], row[2]};
}

Point smallest_centre(const Player& player)
{
    return centre_of_row(player.board().front());
}

std::set<double> values_on(const Player& player)
{
    std::set<double> values;
    for (const std::vector<double>& row : player.board()) {
        values.insert(row[0]);
    }
    return values;
}

} // namespace

TEST_SUITE_BEGIN("numbers");

TEST_CASE("numbers task 1: the window is 500 by 500 and titled Project4")
{
    const Coordinates view = Player("numbers").round().coordinates();
    CHECK(game_named("numbers").window_title == "Project4");
    CHECK(view.area.right - view.area.left == 500);
    CHECK(view.area.top - view.area.bottom == 500);
    CHECK(view.y_axis == YAxis::down);
}

TEST_CASE("numbers task 2: it says Click to start and any click starts")
{
    Player player("numbers");
    CHECK(player.message() == "Click to start");
    CHECK(player.board().empty());
    CHECK(player.click({3, 497}).outcome() == "started");
}

TEST_CASE("numbers task 3: it deals ten different numbers")
{
    for (Seed seed = 0; seed < 50; ++seed) {
        CAPTURE(seed);
        REQUIRE(values_on(started({}, seed)).size() == 10);
    }
}

TEST_CASE("numbers task 3: every value from 0 to 100 is possible")
{
    std::set<double> seen;
    for (Seed seed = 0; seed < 200; ++seed) {
        seen.merge(values_on(started({}, seed)));
    }
    CHECK(*seen.begin() == 0);
    CHECK(*seen.rbegin() == 100);
    CHECK(seen.size() == 101);
}

TEST_CASE("numbers task 3: every whole pixel from 20 to 480 is possible")
{
    std::set<double> seen;
    for (Seed seed = 0; seed < 400; ++seed) {
        const Player player = started({}, seed);
        for (const std::vector<double>& row : player.board()) {
            seen.insert({row[1], row[2]});
        }
    }
    CHECK(*seen.begin() == 20);
    CHECK(*seen.rbegin() == 480);
    CHECK(seen.size() == 461);
}

TEST_CASE("numbers task 3: more numbers than the range holds is an error")
{
    CHECK_THROWS_AS(Player("numbers", {{"count", 11}, {"lowest", 1}, {"highest", 10}}), BadInput);
    CHECK(started({{"count", 10}, {"lowest", 1}, {"highest", 10}}).board().size() == 10);
}

TEST_CASE("numbers task 4: the banner asks for increasing order")
{
    CHECK(started().message() == "Click numbers in increasing order");
}

TEST_CASE("numbers task 5: a click on the smallest number removes it")
{
    Player player = started();
    INFO(player);
    const double smallest = player.board().front()[0];
    CHECK(player.click(smallest_centre(player)).message() == "Good (remaining:9)");
    CHECK_FALSE(values_on(player).contains(smallest));
}

TEST_CASE("numbers task 5: a click exactly 5 away still counts")
{
    Player player = started();
    INFO(player);
    const Point due = smallest_centre(player);
    CHECK(player.click({due.x + 3, due.y - 4}).outcome() == "good");
    CHECK(player.field("distance") == 5);
}

TEST_CASE("numbers task 5: the hit area is a circle and not a square")
{
    Player player = started();
    INFO(player);
    const Point due = smallest_centre(player);
    CHECK(player.click({due.x - 4, due.y + 4}).outcome() == "oops");
    CHECK(player.click({due.x + 5, due.y - 1}).outcome() == "oops");
}

TEST_CASE("numbers task 5: a click outside the circle is an Oops and removes nothing")
{
    Player player = started();
    INFO(player);
    const Point due = smallest_centre(player);
    CHECK(player.click({due.x + 4, due.y + 4}).message() == "Oops (remaining:10)");
    CHECK(player.field("distance") == about(5.657));
    CHECK(player.detail().starts_with("On the number, but outside its circle"));
    CHECK(player.detail().ends_with("0.66 px too far."));
    CHECK(player.click({due.x, due.y + 9}).detail().starts_with("Empty space"));
}

TEST_CASE("numbers task 5: a click on the wrong number is an Oops")
{
    Player player = started();
    INFO(player);
    CHECK(player.click(centre_of_row(player.board().back())).message() == "Oops (remaining:10)");
    CHECK(player.detail().starts_with("Wrong number"));
}

TEST_CASE("numbers task 5: 9 comes before 10")
{
    Player player = started({{"count", 2}, {"lowest", 9}, {"highest", 10}});
    INFO(player);
    CHECK(player.click(smallest_centre(player)).outcome() == "good");
}

TEST_CASE("numbers task 5: the number that is due counts even under another")
{
    // With these settings the middle of the window is inside every hit circle.
    Player player = started({{"margin", 240}, {"hit_radius", 20}});
    INFO(player);
    for (int remaining = 9; remaining > 0; --remaining) {
        REQUIRE(player.click({250, 250}).outcome() == "good");
    }
}

TEST_CASE("numbers task 6: Clear shows the seconds since the start until the next click")
{
    Player player("numbers");
    INFO(player);
    const auto first_board = player.click({0, 0}, 2).board();
    for (const std::vector<double>& row : first_board) {
        player.click(centre_of_row(row), 14.34);
    }
    REQUIRE(player.message() == "Clear (12.3s)");
    CHECK(player.click({0, 0}, 20).message() == "Click to start");
    CHECK(player.click({0, 0}, 21).board().size() == 10);
    CHECK(player.board() != first_board);
}

TEST_CASE("numbers known value: 81 pixels hit and 12 of them are exactly 5 away")
{
    const Point due = smallest_centre(started());
    int hits = 0;
    int on_the_circle = 0;
    for (int dx = -7; dx <= 7; ++dx) {
        for (int dy = -7; dy <= 7; ++dy) {
            Player player = started();
            if (player.click({due.x + dx, due.y + dy}).outcome() == "good") {
                hits += 1;
                on_the_circle += player.field("distance") == 5 ? 1 : 0;
            }
        }
    }
    CHECK(hits == 81);
    CHECK(on_the_circle == 12);
}

// Worked out apart from Hitlab, from the method in docs/architecture.md.
TEST_CASE("numbers seeds: seed 7 deals the same board in every release")
{
    const std::vector<std::vector<double>> board{
        {16, 239, 29},  {26, 251, 94},  {27, 357, 340}, {37, 240, 213}, {38, 146, 292},
        {61, 146, 142}, {69, 248, 372}, {70, 227, 264}, {78, 470, 477}, {82, 92, 83}};
    CHECK(started({}, 7).board() == board);
}

TEST_SUITE_END();
