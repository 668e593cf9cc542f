// Klunk in a student's own coordinates. What Hitlab hands out is held against a plain loop.

#include "core/studies/cases.h"
#include "core/text/input_line.h"
#include "core/text/typed_number.h"
#include "kit/number_text.h"
#include "support/player.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

using Changes = std::vector<Change>;

// cwin.coord(0, 8, 12, 0)
const Changes wide_window{{"half_width", 6}, {"half_height", 4}, {"centre_x", 6},
                          {"centre_y", 4},   {"step", 2},        {"radius", 1}};
const Changes drifting_window{{"half_width", 2.1}, {"step", 0.7}, {"radius", 0.5}};

Settings klunk_settings(const Changes& changes)
{
    const Game& game = game_named("klunk");
    return with_changes(game, Settings(game.settings), changes);
}

// The program that a student writes, with the numbers that Hitlab shows in cwin.coord().
struct PlainLoop {
    explicit PlainLoop(const Settings& settings)
        : edges(parse_arguments(game_named("klunk").as_code->arguments(settings))),
          x(settings[{.id = "centre_x"}]), y(settings[{.id = "centre_y"}]),
          step(settings[{.id = "step"}])
    {
    }

    bool is_inside() const { return x > edges[0] && y < edges[1] && x < edges[2] && y > edges[3]; }

    void move(std::string_view way)
    {
        if (is_inside()) {
            double& position = way == "left" || way == "right" ? x : y;
            position += way == "right" || way == "up" ? step : -step;
        }
    }

    std::vector<double> edges;
    double x;
    double y;
    double step;
};

bool plain_loop_agrees(const Changes& design)
{
    for (const char* way : {"up", "down", "left", "right"}) {
        Player player("klunk", design);
        for (PlainLoop loop(klunk_settings(design)); loop.is_inside();) {
            loop.move(way);
            if ((player.play(way).outcome() == "moved") != loop.is_inside()) {
                return false;
            }
        }
    }
    return true;
}

// In tenths or in whole tens; square or not; centred or not; with a step that often divides it.
Changes random_design(Random& random)
{
    const double tenths = random.below(2) == 0 ? 1 : 100;
    const int step = random.between(3, 19);
    const auto half_size = [&] {
        const int size = random.below(2) == 0 ? step * random.between(1, 5) : random.between(1, 99);
        return std::max(1.0, size * tenths / 10);
    };
    Changes design{{"step", step * tenths / 10},
                   {"radius", random.between(1, 20) * tenths / 10},
                   {"half_width", half_size()}};
    if (random.below(2) == 0) {
        design.push_back({"half_height", half_size()});
    }
    if (random.below(2) == 0) {
        design.push_back({"centre_x", random.between(-99, 99) * tenths / 10});
        design.push_back({"centre_y", random.between(-99, 99) * tenths / 10});
    }
    return design;
}

std::string design_text(const Changes& design)
{
    std::string text;
    for (const Change change : design) {
        text += " --set " + std::string(change.id) + "=" + exact(change.value);
    }
    return text;
}

Changes with_fix_typed_back(Changes design, const Changes& fix)
{
    for (const Change change : fix) {
        design.push_back({change.id, parse_number(exact_or_fraction(change.value))});
    }
    return design;
}

void check_fixes(const Changes& design, const Advice& advice, std::string_view check)
{
    CHECK_FALSE(advice.fixes.empty());
    for (const Changes& fix : advice.fixes) {
        const Changes fixed = with_fix_typed_back(design, fix);
        INFO("fixed:" << design_text(fixed));
        CHECK(Player("klunk", fixed).passes(check));
        CHECK(Player("klunk", fixed).round().cautions().empty());
        CHECK(plain_loop_agrees(fixed));
    }
}

void check_case(const BoundaryCase& one)
{
    INFO(one.reason);
    REQUIRE_FALSE(one.scenario.inputs.empty());
    PlainLoop loop(one.scenario.setup.settings);
    const double first_y = loop.y;
    bool had_stopped = false;
    for (const Input& input : one.scenario.inputs) {
        had_stopped = !loop.is_inside();
        loop.move(to_text(*one.scenario.game, input));
    }
    const Verdict verdict = final_moment(one.scenario).round->verdict();
    CHECK(verdict.outcome.id == (loop.is_inside() ? "moved" : "klunk"));
    CHECK(distance_between(verdict.spot.value(), {loop.x, loop.y}) < 1e-8);
    CHECK(had_stopped == one.reason.starts_with("After klunk"));

    if (one.reason.starts_with("Up makes")) {
        CHECK(loop.y > first_y);
    } else if (one.reason.starts_with("One move short")) {
        CHECK(loop.is_inside());
        loop.move(to_text(*one.scenario.game, one.scenario.inputs.back()));
        CHECK_FALSE(loop.is_inside());
    } else if (!one.reason.starts_with("With settings of its own")) {
        CHECK_FALSE(loop.is_inside());
    }
}

} // namespace

TEST_SUITE_BEGIN("klunk");

TEST_CASE("klunk window: it may be any rectangle, anywhere")
{
    CHECK(Player("klunk", wide_window).board() == std::vector<std::vector<double>>{{6, 4, 1}});
    CHECK(Player("klunk", wide_window).field("distance") == 4);
    CHECK(Player("klunk", wide_window).play("left", 2).outcome() == "moved");
    CHECK(Player("klunk", wide_window).play("left", 3).field("x") == 0);
    CHECK(Player("klunk", wide_window).play("up", 2).outcome() == "klunk");
    CHECK(Player("klunk", wide_window).play("down").play("right", 3).field("visible") == 0.5);
}

TEST_CASE("klunk window: the checks hold for the height too")
{
    CHECK_FALSE(Player("klunk", {{"half_height", 300}}).passes("crossing_moves")); // 12 moves
    CHECK(Player("klunk", {{"half_height", 300}}).passes("half_visible"));
    const Player low("klunk", {{"half_height", 120}, {"centre_y", 10}});
    CHECK(low.passes("crossing_moves"));
    CHECK(
        low.round().advice({"half_visible"}).reason ==
        "After 3 moves up, y is 160, 30 past the edge: the step does not divide the half height.");
}

TEST_CASE("klunk window: the half height follows the half width until it is set")
{
    const Parameter height{.id = "half_height"};
    CHECK(klunk_settings({{"half_width", 10}})[height] == 10);
    CHECK(klunk_settings({{"half_height", 250}, {"half_width", 10}})[height] == 250);
    CHECK(klunk_settings({{"half_height", 5}, {"half_height", 0, true}}) == klunk_settings({}));
}

TEST_CASE("klunk window: thirds are counted in whole moves, and are no integer division in C++")
{
    CHECK(Player("klunk", {{"step", 250.0 / 3}}).play("right").detail() ==
          "The centre is 166.67 from the right edge: 2 moves.");
    const std::string constants =
        game_named("klunk").as_code->constants(klunk_settings({{"step", 250.0 / 3}}));
    CHECK(constants.find("const double STEP = 250.0/3;\n") != std::string::npos);
}

TEST_CASE("klunk window: the exact mean of a random walk holds in a rectangle")
{
    // Three cells in a row: a = 1 + b / 4 at the ends, and b = 1 + a / 2 in the middle.
    const Player player("klunk", {{"half_width", 100}, {"half_height", 50}});
    CHECK(player.round().empty_tally().value().histograms.front().exact_mean.value() ==
          about(12.0 / 7, 1e-8));
}

TEST_CASE("klunk caution: it gives the sum that a loop would reach")
{
    const std::vector<Advice> cautions = Player("klunk", drifting_window).round().cautions();
    REQUIRE(cautions.size() == 1);
    CHECK(cautions.front().reason ==
          "Added up in a double, 3 steps of 0.7 will give 2.0999999999999996. Such a loop needs 4 "
          "moves, not 3, to reach the right edge at 2.1.");
    CHECK(Player("klunk").round().cautions().empty());
}

TEST_CASE("klunk caution: it is there just when a plain loop disagrees")
{
    Random random(1);
    int cautions = 0;
    for (int count = 0; count < 400; ++count) {
        const Changes design = random_design(random);
        INFO(design_text(design));
        const bool has_caution = !Player("klunk", design).round().cautions().empty();
        CHECK(has_caution != plain_loop_agrees(design));
        cautions += has_caution ? 1 : 0;
    }
    CHECK(cautions > 20);
}

TEST_CASE("klunk fixes: each works when typed back as it is shown, in a plain loop too")
{
    Random random(2);
    for (int count = 0; count < 300; ++count) {
        const Changes design = random_design(random);
        INFO(design_text(design));
        const Player player("klunk", design);
        for (const Check& check : game_named("klunk").checks) {
            if (!player.passes(check.id)) {
                check_fixes(design, player.round().advice(check), check.id);
            }
        }
        for (const Advice& caution : player.round().cautions()) {
            check_fixes(design, caution, "half_visible");
        }
    }
}

TEST_CASE("klunk cases: each has inputs, a true reason and an answer that a plain loop gives")
{
    std::vector<Changes> designs{
        {}, wide_window, drifting_window, {{"step", 0.1}}, {{"half_width", 1000}, {"step", 1000}}};
    Random random(3);
    while (designs.size() < 100) {
        designs.push_back(random_design(random));
    }
    for (const Changes& design : designs) {
        INFO(design_text(design));
        const std::vector<BoundaryCase> cases =
            boundary_cases(play_example(fresh_scenario(game_named("klunk"), 1), {design}));
        CHECK(cases.size() >= 6);
        std::for_each(cases.begin(), cases.end(), check_case);
    }
}

TEST_CASE("klunk mistakes: a rim that is exactly on an edge touches it")
{
    // In doubles, -1.4 - 0.7 is -2.0999999999999996.
    Scenario run =
        play_example(fresh_scenario(game_named("klunk"), 1),
                     {{{"half_width", 2.1}, {"step", 0.7}, {"radius", 0.7}}, {}, {"left", "left"}});
    choose_mistake(run, "rim_touch");
    CHECK(final_moment(run).report.message == "klunk!");
}

TEST_SUITE_END();
