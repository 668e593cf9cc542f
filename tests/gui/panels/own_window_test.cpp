// Klunk in a student's own coordinates, in the window and at the terminal.

#include "cli/terminal.h"
#include "core/text/typed_number.h"
#include "gui/driver.h"
#include "kit/bad_input.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

TEST_SUITE_BEGIN("gui");

TEST_CASE("own window: a typed call sets the four edges, and the design is copied as C++")
{
    Driver app("game='klunk'\nsettings={step=2, radius=1}");
    app.enter("call", "cwin.coord(0, 8, 12, 0);");
    CHECK(app.sees("x from 0 to 12, y from 0 to 8"));
    CHECK(app.setting("half_height") == 4);
    CHECK(app.setting("centre_x") == 6);
    app.click("Copy as C++");
    CHECK(std::string(ImGui::GetClipboardText()) ==
          "// For cwin.coord(LEFT, TOP, RIGHT, BOTTOM)\n"
          "const double LEFT = 0;\nconst double TOP = 8;\nconst double RIGHT = 12;\n"
          "const double BOTTOM = 0;\nconst double START_X = 6;\nconst double START_Y = 4;\n"
          "const double STEP = 2;\nconst double RADIUS = 1;\n");
}

TEST_CASE("own window: a call that cannot be used changes nothing and says why")
{
    Driver app("game='klunk'");
    app.enter("call", "0, 0, 12, 8");
    CHECK(app.sees("y points up"));
    app.enter("call", "0, 1, 12, 0");
    CHECK(app.sees("top minus bottom must be from 2 to 2000, not 1"));
    app.enter("call", "0, 8, 12");
    CHECK(app.sees("it takes 4 numbers"));
    app.enter("call", "5000, 8, 5012, 0");
    CHECK(app.sees("centre_x must be"));
    CHECK(app.setting("half_width") == 250);
}

TEST_CASE("own window: a saved file has the half height only while it is set")
{
    Driver app("game='klunk'");
    const auto is_saved = [&app] {
        return to_toml(app.bench.timeline().scenario()).find("half_height") != std::string::npos;
    };
    CHECK_FALSE(is_saved());
    app.click("More sliders");
    app.enter("half_height", "100");
    CHECK(is_saved());
    app.click("half_height reset");
    CHECK_FALSE(is_saved());
}

TEST_CASE("own window: sliders scale with it, and hold their scale during a drag")
{
    Driver app("game='klunk'\nsettings={half_width=10, step=2, radius=1}");
    app.click("step slider"); // half way
    CHECK(app.setting("step") > 3);
    CHECK(app.setting("step") < 7);
    const Area slider = app.area_of("half_width slider");
    app.drag(slider.at(0.9F), slider.at(1.3F));
    CHECK(app.setting("half_width") == 25);
}

TEST_CASE("own window: a caution shows in the window, at the terminal and in JSON")
{
    const std::string sum = "3 steps of 0.7 will give 2.0999999999999996";
    Driver app("game='klunk'\nsettings={half_width=2.1, step=0.7, radius=0.5}");
    CHECK(app.sees(sum));
    app.click("Use step 1.05");
    CHECK_FALSE(app.sees("Caution"));

    std::vector<std::string> play{"play", "klunk", "--set", "half_width=2.1", "--set", "step=7/10"};
    CHECK(run_hitlab(play).says("Caution: Added up in a double, " + sum));
    play.emplace_back("--json");
    CHECK(run_hitlab(play).says("\"cautions\":[\"Added up in a double, " + sum));
    CHECK(run_hitlab({"play", "klunk", "--json"}).says("\"cautions\":[]"));
}

TEST_CASE("own window: only a good verdict that is right in every way gets a tick")
{
    const auto has_tick = [](const std::string& toml) { return Driver(toml).has("verdict tick"); };
    const std::string to_the_edge = "game='klunk'\ninputs=['r','r','r','r','r']\n";
    CHECK(has_tick(to_the_edge));
    CHECK_FALSE(has_tick(to_the_edge + "settings={step=60}"));
    CHECK_FALSE(has_tick(to_the_edge + "mistake='rim_touch'\nsettings={radius=50}"));
    CHECK_FALSE(has_tick("game='target'\nmistake='or_for_and'\ninputs=['fire 45 3']"));
}

TEST_CASE("own window: a value may be a fraction")
{
    CHECK(parse_number("250/3") == 250.0 / 3);
    CHECK(parse_number(" -1,5 / 2 ") == -0.75);
    for (const char* bad : {"1/0", "1/", "/2", "1/2/3", "1e308/1e-308", "1,000/3", "nan/1"}) {
        CAPTURE(bad);
        CHECK_THROWS_AS(parse_number(bad), BadInput);
    }
    CHECK(run_hitlab({"play", "target", "--json"}, "fire 67 19/2\n").says("\"fire 67 9.5\""));
}

TEST_SUITE_END();
