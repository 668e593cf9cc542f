#include "catalog.h"
#include "gui/driver.h"
#include "gui/offscreen/raster.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <set>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::string over_shot =
    "game='target'\ninputs=['fire 67 9', 'fire 67 10']\nsettings={speed=0}";

std::vector<std::uint8_t> pixels()
{
    return gui::rasterise(*ImGui::GetDrawData(), IM_COL32_WHITE).rgb;
}

ImVec2 on_map(const Driver& app, Point place)
{
    const Range x = app.bench.panels().map.x.view;
    const Range y = app.bench.panels().map.y.view;
    return app.area_of("map").at(static_cast<float>((place.x - x.from) / (x.to - x.from)),
                                 static_cast<float>((y.to - place.y) / (y.to - y.from)));
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("why: it shows the deciding code and its values follow a setting")
{
    Driver app(over_shot);
    CHECK(app.sees("It went through the target and ended 1.15 px above it."));
    CHECK(app.sees("top_ok = end.y <= target.top276.15 <= 275  NO"));
    app.enter("target_size", "30");
    CHECK(app.sees("276.15 <= 280  yes"));
}

TEST_CASE("every game: it gets sliders and Why and a map and a history from the kit")
{
    for (const Game& game : all_games()) {
        CAPTURE(game.id);
        Driver app("game='" + std::string(game.id) + "'");
        CHECK(app.has(std::string(game.settings.front().id) + " slider"));
        app.bench.play(default_input(game));
        app.wait(3);
        CHECK(app.sees("Point at a line"));
        app.click("Map");
        CHECK(app.has("map"));
        app.click("History");
        CHECK(app.has("1"));
    }
}

TEST_CASE("why: pointing at a condition lights it up on the canvas")
{
    Driver app(over_shot);
    const ImVec2 on_edge = app.on_canvas({-200, 275});
    const auto blue =
        3 * (static_cast<std::size_t>(on_edge.y) * 1280 + static_cast<std::size_t>(on_edge.x)) + 2;
    CHECK(pixels()[blue] == 255);
    app.move_to(app.area_of("end.y <= target.top").at(0.5F));
    CHECK(pixels()[blue] < 150); // yellow
}

TEST_CASE("mistakes: Show me sets the wrong function beside the right one")
{
    Driver app("game='klunk'");
    app.click("Mistakes");
    app.click("Show me equals_edge");
    CHECK(app.sees("circle.x != edge.right;300 != 250  yes"));
    CHECK(app.sees("circle.x < edge.right;300 < 250  NO"));
    CHECK(app.sees("The right rule says: klunk!"));
    CHECK(app.has("first difference"));
    app.click("Turn it off");
    CHECK(app.outcome() == "klunk");
}

TEST_CASE("history: a row jumps to its moment and replay comes back")
{
    Driver app("game='klunk'\ninputs=['up','up','up']");
    app.click("History");
    app.click("1");
    CHECK(app.sees("Moved to (0, 50)"));
    app.click("replay");
    app.wait(5);
    CHECK(app.sees("Moved to (0, 150)"));
    CHECK_FALSE(app.bench.session().is_replaying());
}

TEST_CASE("history: at the limit of inputs only the rows in view are drawn")
{
    std::string toml = "game='target'\ninputs=[";
    for (int count = 0; count < 10'000; ++count) {
        toml += "'fire " + std::to_string(count) + " 9',\n";
    }
    Driver app(toml + "]");
    app.click("History");
    CHECK(app.has("10000"));
    CHECK(app.widgets.size() < 100);
    app.click("Fire");
    CHECK(app.sees("limited to 10,000 inputs"));
}

TEST_CASE("map: it opens where shots hit and a click tries a cell")
{
    Driver app(over_shot);
    app.click("Map");
    CHECK(app.bench.panels().map.x.view == Range{60, 74});
    app.move_to(on_map(app, {67, 9.5}));
    CHECK(app.sees(": hit"));
    app.click(on_map(app, {67, 9.5}));
    CHECK(app.outcome() == "hit");
    CHECK(app.input_count() == 3);
}

TEST_CASE("map: all four passing steps have cells and a click takes the exact one")
{
    Driver app("game='klunk'");
    app.click("Map");
    const OutcomeMap& map = *app.bench.panels().map.map;
    std::vector<double> passing;
    for (std::size_t column = 0; column < map.x().values.size(); ++column) {
        if (map.cells()[column * map.y().values.size()].failed_checks == 0) {
            passing.push_back(map.x().values[column]);
        }
    }
    CHECK(passing == std::vector<double>{50, 62.5, 250.0 / 3, 125});
    app.click(on_map(app, {83.9, 40}));
    CHECK(app.bench.panels().map.map.get() ==
          &map); // moving along the axes leaves the map as it is
    CHECK(app.setting("step") == 250.0 / 3);
}

TEST_CASE("map: with a mistake on it shows where right and wrong disagree")
{
    Driver app("game='numbers'\nseed=1240\nmistake='strict_radius'");
    app.click("Map");
    const std::span<const Cell> cells = app.bench.panels().map.map->cells();
    CHECK(std::count_if(cells.begin(), cells.end(), [](Cell cell) { return cell.differs; }) == 12);
    CHECK(app.sees("right and wrong disagree"));
}

TEST_CASE("trials: one click says how often a program would repeat a number")
{
    Driver app("game='numbers'");
    app.click("Trials");
    CHECK(app.sees("A repeat, if a program never checks"));
    CHECK(app.sees("36.88%"));
}

TEST_CASE("trials: long ones show progress and can be cancelled")
{
    Driver app("game='klunk'\nsettings={step=0.1}");
    app.bench.panels().trials.count_choice = 4;
    app.bench.panel = Panel::trials;
    for (int frame = 0; frame < 15; ++frame) {
        app.frame();
    }
    Driver::queue_click(app.area_of("Cancel").at(0.5F));
    app.settle();
    CHECK(app.has("Carry on"));
    CHECK_FALSE(app.bench.panels().trials.trials->finished());
}

TEST_CASE("mystery: every one looks and reads the same until an input exposes it")
{
    // These inputs expose no mistake that a mystery can pick, but every rule runs on them. The
    // number is on screen, so it is held fixed while the mistake behind it is swapped.
    for (const std::string run :
         {"game='numbers'\nsettings={count=1}\ninputs=['click 0 0','click 9 9']",
          "game='target'\nsettings={target_x=100, target_y=-10}\ninputs=['fire 0 3.7']",
          "game='klunk'\ninputs=['right']"}) {
        Driver app("seed=4\nmystery=1\n" + run);
        Scenario secret = app.bench.timeline().scenario();
        for (const char* tab : {"Why", "Mistakes", "History"}) {
            app.click(tab);
            std::set<std::pair<std::string, std::vector<std::uint8_t>>> screens;
            for (const Mistake* mistake : mystery_suspects(*secret.game)) {
                secret.setup.mistake = mistake;
                app.bench.session().restart(4); // so that each has the same history and clock
                app.bench.load(secret);
                app.settle();
                screens.emplace(app.text, pixels());
            }
            CHECK_MESSAGE(screens.size() == 1, run << " in " << std::string(tab));
        }
    }
}

TEST_CASE("mystery: a wrong guess keeps it secret and is counted")
{
    Driver app("game='target'\nmystery=1\ninputs=['fire 200 5']");
    app.click("Mistakes");
    app.click("Name radians");
    app.click("Name strict_edges");
    CHECK(app.sees("That one would have judged your 'fire 200 5' differently."));
    CHECK(app.sees("Not this one"));
    CHECK(app.sees("2 guesses so far"));
    app.click("Give up");
    CHECK(app.sees("It was: 'or' instead of 'and'You gave up after 2 guesses."));
}

TEST_CASE("map: one that falls behind a drag takes larger cells until the drag ends")
{
    Driver app("game='target'");
    app.click("Map");
    const auto cells = [&app] { return app.bench.panels().map.map->size(); };
    app.bench.job_slice = std::chrono::microseconds(60); // far too little for a whole map
    const Area slider = app.area_of("target_size slider");
    app.move_to(slider.at(0.2F));
    const std::size_t at_rest = cells();
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    for (const float across : {0.2F, 0.22F, 0.3F, 0.32F}) {
        ImGui::GetIO().AddMousePosEvent(slider.at(across).x, slider.at(across).y);
        app.frame();
    }
    const std::size_t in_the_drag = cells();
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    app.settle();
    CHECK(in_the_drag < at_rest);
    CHECK(in_the_drag < cells());
}

TEST_CASE("map: after Clear it shows the board that was played")
{
    Driver app("game='numbers'\nseed=1240\nsettings={count=1}\ninputs=['click 0 0']");
    const std::vector<double> number = app.bench.view().board->rows.at(0);
    app.click(app.on_canvas({number[1], number[2]}));
    REQUIRE(app.outcome() == "clear");
    app.click("Map");
    CHECK(app.bench.panels().map.x.view == Range{number[1] - 12, number[1] + 12});
    CHECK(app.bench.panels().map.y.view == Range{number[2] - 12, number[2] + 12});
}

TEST_CASE("why: another function starts at the top")
{
    Driver app("game='target'\nmistake='hints_from_xy'\ninputs=['fire 50 3']", Mode::workbench,
               {1280, 520});
    const float top = app.area_of("Python").first.y;
    app.move_to(app.area_of("Python").at(-1));
    ImGui::GetIO().AddMouseWheelEvent(0, -3);
    app.settle();
    REQUIRE_FALSE(app.has("Python"));
    app.bench.load(example_of(app.bench.game(), app.bench.game().mistakes[1]));
    app.settle();
    CHECK(app.area_of("Python").first.y == top);
}

TEST_CASE("mystery: naming it shows the evidence")
{
    Driver app("game='target'\nsettings={speed=0}");
    app.click("Mistakes");
    app.click("mystery number");
    app.type("12");
    app.click("Start a mystery");
    const Mistake& actual = *app.bench.timeline().setup().mistake;
    app.bench.load(play_example(app.bench.timeline().scenario(), actual.example));
    app.click("Why");
    CHECK_FALSE(app.sees("return "));
    CHECK_FALSE(app.sees("right rule"));
    CHECK_FALSE(app.has("first difference"));

    app.click("Name it");
    app.click("Name " + std::string(actual.id));
    CHECK(app.sees("Yes: " + std::string(actual.title)));
    CHECK(app.sees("Your input 1"));
    app.click("See the evidence");
    CHECK(app.sees("With the mistake"));
}

TEST_SUITE_END();
