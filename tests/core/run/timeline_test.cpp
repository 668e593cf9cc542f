#include "core/run/timeline.h"
#include "core/text/size_limits.h"
#include "kit/bad_input.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

Timeline timeline_of(std::string_view game, const std::vector<std::string>& lines)
{
    Timeline timeline(fresh_scenario(game_named(game), 7));
    for (const Input& input : play_example(timeline.scenario(), {.inputs = lines}).inputs) {
        timeline.play(input);
    }
    return timeline;
}

void set(Timeline& timeline, std::string_view id, double value)
{
    timeline.change(std::array{Change{id, value}});
}

std::string message_of(const Timeline& timeline)
{
    return timeline.replay()->played.now.report.message;
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("timeline: a setting replays the same inputs and one drag is one undo step")
{
    Timeline timeline = timeline_of("target", {"fire 67 9"});
    set(timeline, "target_y", 249);
    set(timeline, "target_y", 245);
    timeline.end_drag();
    CHECK(message_of(timeline) == "Target hit!");
    timeline.undo();
    CHECK(timeline.setup().settings[{.id = "target_y"}] == 250);
    timeline.redo();
    CHECK(message_of(timeline) == "Target hit!");
}

TEST_CASE("timeline: a setting that changes a random board starts a new round")
{
    Timeline timeline = timeline_of("numbers", {"click 0 0 1", "click 0 0 2"});
    set(timeline, "hit_radius", 6);
    CHECK(timeline.inputs().size() == 2);
    set(timeline, "count", 4);
    CHECK(message_of(timeline) == "Click numbers in increasing order");
    CHECK(timeline.replay()->played.now.report.board.rows.size() == 4);
}

TEST_CASE("timeline: a refused change changes nothing")
{
    Timeline timeline = timeline_of("numbers", {"click 0 0 1"});
    const Scenario before = timeline.scenario();
    CHECK_THROWS_AS(set(timeline, "highest", 3), BadInput);
    CHECK(timeline.scenario() == before);
}

TEST_CASE("timeline: a move in the past replaces the future and can be undone")
{
    Timeline timeline = timeline_of("klunk", {"up", "up", "up"});
    timeline.seek(1);
    CHECK(message_of(timeline) == "Moved to (0, 50)");
    timeline.play({3});
    CHECK(message_of(timeline) == "Moved to (50, 50)");
    CHECK(timeline.inputs().size() == 2);
    timeline.undo();
    timeline.seek(99);
    CHECK(message_of(timeline) == "Moved to (0, 150)");
}

TEST_CASE("timeline: a restart can be undone")
{
    Timeline timeline = timeline_of("klunk", {"left"});
    timeline.restart(7);
    CHECK(timeline.inputs().empty());
    timeline.undo();
    CHECK(message_of(timeline) == "Moved to (-50, 0)");
}

TEST_CASE("timeline: it finds where a mistake first parts from the right rules")
{
    Timeline timeline = timeline_of("klunk", {"right", "left", "up", "up"});
    timeline.set_mistake(&timeline.game().mistakes.at(4)); // up goes down
    CHECK(timeline.replay()->first_difference == 2);
    timeline.set_mistake(&timeline.game().mistakes.front());
    CHECK_FALSE(timeline.replay()->first_difference.has_value());
}

TEST_CASE("timeline: the input after the limit is refused and the run is kept")
{
    Timeline timeline = timeline_of("klunk", std::vector<std::string>(most_inputs, "up"));
    CHECK_THROWS_AS(timeline.play({}), BadInput);
    CHECK(timeline.inputs().size() == most_inputs);
}

TEST_CASE("timeline: a branch keeps only the inputs that it replaces")
{
    Timeline timeline = timeline_of("klunk", std::vector<std::string>(most_inputs, "up"));
    for (std::size_t branch = 0; branch < 200; ++branch) {
        timeline.seek(most_inputs - 1);
        timeline.play({1 + branch % 3});
    }
    CHECK(timeline.inputs_kept() == 200);
}

TEST_CASE("timeline: undo forgets the oldest long runs rather than fill the memory")
{
    Timeline timeline = timeline_of("klunk", {});
    Scenario run = timeline.scenario();
    for (std::size_t load = 0; load < 60; ++load) {
        run.inputs.assign(most_inputs, {load % 2});
        timeline.load(run);
    }
    CHECK(timeline.inputs_kept() == 500'000);
    timeline.undo();
    CHECK(timeline.inputs().front().action == 0);
}

TEST_CASE("timeline: undo and redo come back to every state, whatever the edits were")
{
    Timeline timeline = timeline_of("numbers", {});
    Random random(5);
    std::vector<Scenario> states{timeline.whole_scenario()};
    for (int edit = 0; edit < 300; ++edit) {
        timeline.seek(static_cast<std::size_t>(random.below(12)));
        if (random.below(8) == 0) { // one drag, which deals again half way
            set(timeline, "hit_radius", 6 + edit / 10.0);
            set(timeline, "highest", 101 + edit);
            timeline.end_drag();
        } else {
            timeline.play({0, {static_cast<double>(edit), 0}});
        }
        states.push_back(timeline.whole_scenario());
    }
    for (auto state = states.rbegin(); state != states.rend(); ++state, timeline.undo()) {
        REQUIRE(timeline.whole_scenario() == *state);
    }
    for (auto state = states.begin(); state != states.end(); ++state, timeline.redo()) {
        REQUIRE(timeline.whole_scenario() == *state);
    }
}

TEST_SUITE_END();
