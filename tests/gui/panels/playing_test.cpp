#include "gui/driver.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <cmath>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::string dealt = "game='numbers'\nseed=1240\ninputs=['click 0 0 0']"; // 9 at (206, 126)
const std::string near_miss = "game='target'\ninputs=['fire 67 9']\nsettings={speed=0}";

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("canvas: a click plays and the verdict is explained")
{
    Driver app(dealt);
    app.click(app.on_canvas({210, 130}));
    CHECK(app.sees("On the number, but outside its circle: the click was 5.66 px from 9"));
    CHECK(app.sees("5.66 <= 5  NO"));
    app.click(app.on_canvas({209, 130}));
    CHECK(app.sees("Good (remaining:9)"));
}

TEST_CASE("canvas: several clicks in one slow frame each count at their own place")
{
    Driver app(dealt);
    for (const Point place : {Point{206, 126}, Point{5, 5}, Point{123, 316}, Point{150, 476}}) {
        Driver::queue_click(app.on_canvas(place));
    }
    app.wait(2);
    CHECK(app.input_count() == 5);
    CHECK(app.sees("Good (remaining:7)"));
}

TEST_CASE("canvas: once it has grown, a click 5 away still hits and one 6 away misses")
{
    for (const ImVec2 size : {ImVec2(1536, 864), ImVec2(1920, 1080)}) {
        Driver app(dealt, Mode::workbench, size);
        CHECK(app.bench.frame.canvas_size > 500);
        const auto nearest_pixel = [&app](Point place) {
            return ImVec2(std::round(app.on_canvas(place).x), std::round(app.on_canvas(place).y));
        };
        app.click(nearest_pixel({212, 126}));
        CHECK(app.outcome() == "oops");
        app.click(nearest_pixel({211, 126}));
        CHECK(app.outcome() == "good");
    }
}

TEST_CASE("canvas: at any display scale a click 4 away hits and one 6 away misses")
{
    for (const float scale : {1.0F, 1.5F, 2.0F}) {
        Driver app(dealt, Mode::workbench, {1280 * scale, 720 * scale}, scale);
        CHECK(app.bench.frame.canvas_size == 500 * scale);
        app.click(app.on_canvas({212, 126}));
        CHECK(app.outcome() == "oops");
        app.click(app.on_canvas({210, 126}));
        CHECK(app.outcome() == "good");
    }
}

TEST_CASE("canvas: a click on a menu or a dialog over it is not a move")
{
    Driver app(dealt, Mode::workbench, {1024, 768});
    app.choose("View", "Coordinate grid");
    app.click("File");
    app.click(app.on_canvas({480, 480})); // only closes the menu
    app.press(ImGuiKey_F1);
    app.click(app.on_canvas({400, 250}));
    CHECK(app.sees("Ctrl+Z"));
    CHECK(app.input_count() == 1);
}

TEST_CASE("canvas: the target and the aim can be dragged")
{
    Driver app(near_miss);
    app.drag(app.on_canvas({120, 270}), app.on_canvas({120, 258}));
    CHECK(app.setting("target_y") == about(238, 1));
    CHECK(app.outcome() == "hit");
    app.drag(app.on_canvas({105.5, 248.5}), app.on_canvas({-150, 0}));
    CHECK(app.bench.session().aim.values[0] == about(180, 1));
    CHECK(app.bench.session().aim.values[1] == about(5, 0.1));
}

TEST_CASE("sliders: dragging one changes the verdict and is one undo step")
{
    Driver app(near_miss);
    const Area slider = app.area_of("target_y slider");
    app.drag(slider.at(0.895F), slider.at(0.87F));
    CHECK(app.sees("Target hit!"));
    CHECK(app.has("target_y reset"));
    app.press(ImGuiKey_Z, ImGuiMod_Ctrl);
    CHECK(app.setting("target_y") == 250);
    CHECK_FALSE(app.has("target_y reset"));

    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, true);
    app.press(ImGuiKey_Z, ImGuiMod_Ctrl);
    CHECK(app.sees("Target hit!"));
}

TEST_CASE("keys: the keypad zooms too")
{
    Driver app(near_miss);
    app.press(ImGuiKey_KeypadAdd, ImGuiMod_Ctrl);
    CHECK(app.bench.preferences.zoom == 110);
    app.press(ImGuiKey_KeypadSubtract, ImGuiMod_Ctrl);
    CHECK(app.bench.preferences.zoom == 100);
}

TEST_CASE("sliders: the aim wraps round")
{
    Driver app(near_miss);
    const Area slider = app.area_of("angle slider");
    app.drag(slider.at(0.9F), slider.at(1.2F));
    CHECK(app.bench.session().aim.values[0] == about(87, 10));
}

TEST_CASE("sliders: a typed value is held to the range or refused")
{
    Driver app(near_miss);
    app.enter("force_factor", "1000");
    CHECK(app.setting("force_factor") == 100);
    app.enter("force_factor", "9,5");
    for (const char* junk : {"nan", "inf", "1e999", "1,000", "%n"}) {
        app.enter("force_factor", junk);
        CHECK(app.setting("force_factor") == 9.5);
        CHECK(app.sees("Force factor is unchanged: '" + std::string(junk)));
    }
    app.click("force_factor reset");
    CHECK(app.setting("force_factor") == 30);
    CHECK(app.input_count() == 1);
}

TEST_CASE("keys: in a field they edit and otherwise they play once")
{
    Driver app("game='klunk'");
    app.click("step field");
    app.press(ImGuiKey_LeftArrow);
    app.press(ImGuiKey_UpArrow);
    app.press(ImGuiKey_R);
    CHECK(app.input_count() == 0);
    app.press(ImGuiKey_Escape);
    app.press(ImGuiKey_RightArrow);
    app.press(ImGuiKey_U);
    CHECK(app.sees("Moved to (51, 51)")); // Up has raised the step by one
}

TEST_CASE("keys: Tab reaches the controls and an arrow does not move the focus")
{
    Driver app("game='klunk'");
    app.press(ImGuiKey_Tab);
    app.press(ImGuiKey_RightArrow);
    app.press(ImGuiKey_Space); // still on Up
    CHECK(app.sees("Moved to (50, 50)"));
}

TEST_CASE("keys: a shot is aimed and fired without the mouse")
{
    Driver app("game='target'\ninputs=['fire 66 9']");
    app.press(ImGuiKey_RightArrow);
    app.press(ImGuiKey_UpArrow);
    app.press(ImGuiKey_Enter);
    CHECK_FALSE(app.sees("Target hit!")); // not until the animation ends
    app.wait(3);
    CHECK(app.sees("It ended at (111.36, 262.34)"));
}

TEST_CASE("checks: one click fixes a failed one")
{
    Driver app("game='klunk'\nsettings={step=80}");
    app.click("Use step 250/3");
    app.click("step field"); // a visit must not change it
    app.press(ImGuiKey_Enter);
    CHECK(app.setting("step") == 250.0 / 3);
}

TEST_CASE("switcher: each game keeps its run")
{
    Driver app(near_miss);
    app.click("Klunk");
    app.press(ImGuiKey_LeftArrow); // the keys play straight after a click on the top bar
    app.press(ImGuiKey_2, ImGuiMod_Ctrl);
    CHECK(app.sees("You missed the target."));
    app.click("Klunk");
    CHECK(app.sees("Moved to (-50, 0)"));
}

TEST_CASE("at rest: nothing asks for a frame but a running clock")
{
    CHECK(Driver(near_miss).bench.next_wake() == never);
    Driver app(dealt);
    CHECK(app.bench.next_wake() == about(1.01, 0.02));
    app.wait(3);
    CHECK(app.sees("3 s"));
    app.enter("count", "5"); // a new board starts the clock again
    CHECK(app.sees("0 s"));
}

TEST_CASE("layout: the canvas is whole and every control is on screen")
{
    for (const ImVec2 size : {ImVec2(1024, 768), ImVec2(1280, 720), ImVec2(1920, 1080)}) {
        Driver app(near_miss, Mode::workbench, size);
        const Area canvas = app.area_of("canvas");
        const float side = size.x == 1920 ? 900 : 500;
        CHECK(canvas.last.x - canvas.first.x == side);
        CHECK(canvas.last.y - canvas.first.y == side);
        for (const char* control :
             {"canvas", "Fire", "angle slider", "force field", "Restart", "undo", "scrubber",
              "speed", "magnifier", "Why", "Lessons", "File", "Present", "end.y <= target.top"}) {
            CHECK_MESSAGE(app.is_whole(control), std::string(control) << " at " << size.x);
        }
        for (const auto& widget : app.widgets) {
            const Area area = widget.second;
            const bool is_beside = area.last.x <= canvas.first.x || area.first.x >= canvas.last.x ||
                                   area.last.y <= canvas.first.y || area.first.y >= canvas.last.y;
            CHECK_MESSAGE((is_beside || widget.first == "canvas"), widget.first);
        }
        if (size.x > 1024) {
            CHECK(app.is_whole("Coordinate grid"));
        } else {
            app.click("Settings");
        }
        CHECK(app.is_whole("speed slider"));
    }
}

TEST_CASE("layout: a window too small for anything still plays and comes back whole")
{
    for (const ImVec2 size : {ImVec2(1, 1), ImVec2(40, 700), ImVec2(700, 40)}) {
        Driver app("game='klunk'", Mode::workbench, size);
        app.press(ImGuiKey_UpArrow);
        for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
            CHECK(
                std::all_of(list->VtxBuffer.begin(), list->VtxBuffer.end(), [](ImDrawVert vertex) {
                    return std::isfinite(vertex.pos.x) && std::isfinite(vertex.pos.y);
                }));
        }
        ImGui::GetIO().DisplaySize = {1280, 720};
        app.settle();
        CHECK(app.sees("Moved to (0, 50)"));
        CHECK(app.is_whole("canvas"));
        CHECK(app.text == Driver("game='klunk'\ninputs=['up']").text);
    }
}

TEST_CASE("classic: it asks with the assignment's prompts")
{
    Driver app("game='target'", Mode::classic, {500, 500});
    CHECK(app.sees("Enter the projectile's angle: "));
    for (const char* answer : {"67", "11", "9.5"}) {
        CHECK(app.input_count() == 0);
        app.type(answer);
        app.press(ImGuiKey_Enter);
    }
    CHECK(app.outcome() == "hit");
}

TEST_SUITE_END();
