// What must not be lost in the window, and what differs from one laptop to the next.

#include "catalog.h"
#include "core/files/sources.h"
#include "gui/driver.h"
#include "gui/panels/tabs/map_colours.h"
#include "gui/platform/user_folder.h"
#include "support/player.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

struct OpenWindow {
    OpenWindow(const Scratch& scratch, const std::string& toml)
        : app(toml), folder(scratch.folder())
    {
        folder.load(app.bench);
    }

    void click(const std::string& widget)
    {
        app.click(widget);
        folder.keep_soon(app.bench);
    }

    Driver app;
    gui::UserFolder folder;
};

void play_and_close(const Scratch& scratch, const std::string& toml,
                    const std::vector<std::string>& clicks)
{
    OpenWindow window(scratch, toml);
    for (const std::string& widget : clicks) {
        window.click(widget);
    }
    window.folder.keep_now(window.app.bench);
}

void check_brightness_differs(const std::vector<gui::Shade>& shades)
{
    const auto brightness = [](ImU32 ink) {
        const ImVec4 over = ImGui::ColorConvertU32ToFloat4(ink);
        const ImVec4 paper = ImGui::ColorConvertU32ToFloat4(gui::colour(Ink::paper));
        const auto mixed = [&](float below, float above) {
            return std::lerp(below, above, over.w);
        };
        return 0.3F * mixed(paper.x, over.x) + 0.59F * mixed(paper.y, over.y) +
               0.11F * mixed(paper.z, over.z);
    };
    for (std::size_t one = 0; one < shades.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            INFO(shades[one].name << " and " << shades[other].name);
            CHECK(std::abs(brightness(shades[one].colour) - brightness(shades[other].colour)) >
                  0.05F);
        }
    }
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("last runs: an empty start, a restart or a lesson leaves them as they were")
{
    const Scratch scratch;
    play_and_close(scratch, "game='klunk'", {"Up", "Left"});
    const std::string kept = read_file(scratch.path("last-klunk.toml"));
    const std::string lesson =
        "game='klunk'\n[[step]]\n[[step]]\ninputs=['r']\nmistake='y_flipped'";

    play_and_close(scratch, "game='klunk'", {});
    play_and_close(scratch, "game='klunk'\ninputs=['r']", {"Restart"});
    play_and_close(scratch, lesson, {"Next", "End the lesson"});
    play_and_close(scratch, lesson, {"Down"});
    CHECK(read_file(scratch.path("last-klunk.toml")) == kept);
    CHECK(read_file(scratch.path("in-lesson-klunk.toml")).find("down") != std::string::npos);
}

TEST_CASE("last runs: another window's run is one Undo behind the newest")
{
    const Scratch scratch;
    play_and_close(scratch, "game='klunk'", {"Up"});
    play_and_close(scratch, "game='klunk'", {"Left", "Left"});
    OpenWindow third(scratch, "game='target'");
    third.app.settle();
    third.click("Restore");
    CHECK(third.app.sees("(-100, 0)"));
    third.app.press(ImGuiKey_Z, ImGuiMod_Ctrl);
    CHECK(third.app.sees("(0, 50)"));
}

TEST_CASE("settings: Show me and a mystery say that they replaced them, and one Undo restores")
{
    for (const char* button : {"Show me radians", "Start a mystery"}) {
        Driver app("game='target'", Mode::workbench, {1920, 1080});
        app.enter("target_size", "40");
        app.click("Mistakes");
        app.click(button);
        CHECK(app.sees("That replaced your settings. Undo brings them back."));
        app.click("undo");
        CHECK(app.setting("target_size") == 40);
    }
}

TEST_CASE("files: the window never saves a run over a lesson")
{
    const Scratch scratch;
    scratch.write("klunk.toml", "game='klunk'\n[[step]]\n");
    Driver app("game='klunk'");
    app.bench.dialogs.folder = scratch.folder();
    app.choose("File", "Save...");
    app.click("Save");
    CHECK(app.sees("is a lesson"));
    CHECK_FALSE(app.has("Replace"));
    CHECK(read_file(scratch.path("klunk.toml")) == "game='klunk'\n[[step]]\n");
}

TEST_CASE("files: a second draft never replaces the one that a student has worked on")
{
    const Scratch scratch;
    scratch.write("draft-main.cpp", "// mine");
    Driver app("game='klunk'");
    app.bench.dialogs.folder = scratch.folder();
    app.click("Tests");
    app.click("Practise on a draft...");
    app.click("Save");
    CHECK(app.sees("is a program"));
    CHECK_FALSE(app.has("Replace"));
}

TEST_CASE("clipboard: with no text on it the message says so")
{
    Driver app("game='klunk'");
    ImGui::SetClipboardText("");
    app.press(ImGuiKey_V, ImGuiMod_Ctrl);
    CHECK(app.sees("There is no text to paste."));
}

TEST_CASE("Windows: AltGr is Ctrl and Alt together, and with a digit it changes no page")
{
    Driver app("game='klunk'");
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Alt, true);
    app.press(ImGuiKey_2, ImGuiMod_Ctrl);
    CHECK(app.bench.game().id == "klunk");
}

TEST_CASE("macOS: labels say Cmd")
{
    Driver app("game='klunk'");
    ImGui::GetIO().ConfigMacOSXBehaviors = true;
    app.press(ImGuiKey_F1);
    CHECK(app.sees("Cmd+Z"));
    CHECK_FALSE(app.sees("Ctrl"));
}

TEST_CASE("keyboard: Up and Down step the field that is being edited, and do not play")
{
    Driver app("game='numbers'");
    app.click("count field");
    app.press(ImGuiKey_UpArrow);
    app.press(ImGuiKey_UpArrow);
    app.press(ImGuiKey_DownArrow);
    app.press(ImGuiKey_Enter);
    CHECK(app.setting("count") == 11);
    CHECK(app.input_count() == 0);
}

TEST_CASE("classic: Backspace repeats while it is held")
{
    Driver app("game='target'", Mode::classic, {500, 500});
    app.type("123456");
    ImGui::GetIO().AddKeyEvent(ImGuiKey_Backspace, true);
    for (int frame = 0; frame < 50; ++frame) {
        app.frame();
    }
    CHECK(app.sees("angle: _"));
}

TEST_CASE("dragging: the target stays put when the window is resized under it")
{
    Driver app("game='target'");
    const ImVec2 target = app.on_canvas({112, 262});
    app.move_to(target);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    app.move_to({target.x, target.y + 50});
    const double y = app.setting("target_y");
    REQUIRE(y < 250);
    ImGui::GetIO().DisplaySize = {900, 500};
    app.settle();
    CHECK(app.setting("target_y") == y);
}

TEST_CASE("map: its regions differ in brightness, in both themes")
{
    Driver app("game='target'");
    for (int theme = 0; theme < 2; ++theme) {
        const Game& target = game_named("target");
        check_brightness_differs(gui::MapColours(target, gui::Colouring::difference).shades());
        check_brightness_differs(
            gui::MapColours(game_named("klunk"), gui::Colouring::checks).shades());
        check_brightness_differs(gui::shades_of(target.assignment->findings));
        app.press(ImGuiKey_D, ImGuiMod_Ctrl);
    }
}

TEST_SUITE_END();
