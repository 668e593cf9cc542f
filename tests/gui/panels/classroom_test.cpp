#include "catalog.h"
#include "core/files/sources.h"
#include "gui/driver.h"
#include "gui/platform/user_folder.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::string walk = "game='klunk'\ninputs=['up','left']\nsettings={step=60}";

void name_the_file(Driver& app, const std::string& name)
{
    app.type(name);
    app.press(ImGuiKey_Enter);
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("lessons: Page Down walks through each one and a question holds its answer back")
{
    for (const BuiltInLesson& lesson : built_in_lessons(all_games())) {
        Driver app(std::string(lesson.text), Mode::presenter);
        const std::vector<Step> steps = app.bench.session().lesson()->lesson->steps;
        for (const Step& step : steps) {
            CAPTURE(step.title);
            CHECK(app.sees(step.say));
            if (!step.ask.empty()) {
                CHECK(app.sees(step.ask));
                CHECK_FALSE(app.has("Python"));
                app.press(ImGuiKey_PageDown);
                app.wait(3);
            }
            CHECK(app.outcome() == step.expect.value().id);
            app.press(ImGuiKey_PageDown);
        }
        app.press(ImGuiKey_PageUp); // from the lesson's end
        app.press(ImGuiKey_PageUp);
        CHECK(app.bench.session().lesson()->index == steps.size() - 2);
    }
}

TEST_CASE("lessons: a student can leave a step and come back")
{
    Driver app("game='klunk'\n[[step]]\nsay='100%s %n ## d\u00E9j\u00E0'\ninputs=['up']");
    CHECK(app.sees("100%s %n ## d\u00E9j\u00E0"));
    CHECK_FALSE(app.has("Reset step"));
    app.click("Left");
    app.click("Reset step");
    CHECK(app.sees("Moved to (0, 50)"));
}

TEST_CASE("lessons: a question waits in its game while another is played")
{
    Driver app("game='klunk'\n[[step]]\nask='Where?'\nmistake='y_flipped'\ninputs=['up']");
    app.click("Hit the Target");
    app.click("Fire");
    app.press(ImGuiKey_PageDown);
    CHECK(app.input_count() == 1);
    app.click("Back to the lesson");
    CHECK(app.sees("Where?"));
    CHECK_FALSE(app.sees("Moved to"));
    app.click("End the lesson");
    CHECK(app.sees("Moved to (0, 50)"));
}

TEST_CASE("lessons: one that moves to another game takes its mistake along")
{
    Driver app("[[step]]\ngame='klunk'\nmistake='y_flipped'\n[[step]]\ngame='target'\nsay='Two'");
    app.press(ImGuiKey_PageDown);
    CHECK(app.sees("Two"));
    app.click("Klunk");
    CHECK(app.bench.view().mistake == nullptr);
}

TEST_CASE("lessons: in classic mode a question is shown and can be revealed")
{
    Driver app("game='target'\n[[step]]\nask='Hit?'\ninputs=['fire 67 9.5']\n[[step]]",
               Mode::classic, {500, 500});
    CHECK(app.sees("Hit?"));
    app.press(ImGuiKey_Enter);
    CHECK(app.outcome() == "hit");
    app.press(ImGuiKey_PageDown);
    CHECK(app.outcome() == "ready");
}

TEST_CASE("presenter: one key enlarges the canvas and Predict first holds the verdict")
{
    Driver app("game='target'\nsettings={speed=0}", Mode::workbench, {1920, 1080});
    app.press(ImGuiKey_F5);
    CHECK(app.bench.frame.canvas_size > 900);
    app.click("Predict first");
    app.click("History");
    app.click("Fire");
    CHECK_FALSE(app.sees("miss"));
    app.press(ImGuiKey_Space);
    CHECK(app.sees("You missed the target."));
    app.press(ImGuiKey_Escape);
    app.press(ImGuiKey_Equal, ImGuiMod_Ctrl);
    CHECK(app.bench.frame.canvas_size == 880);
}

TEST_CASE("files: saving asks before it overwrites and opening brings the run back")
{
    const Scratch scratch;
    const std::string name = "50%s ## caf\u00E9";
    scratch.write(name + ".toml", "old");
    Driver app(walk);
    const Scenario saved = app.bench.timeline().scenario();
    app.bench.dialogs.folder = scratch.folder();
    app.press(ImGuiKey_S, ImGuiMod_Ctrl);
    name_the_file(app, name);
    CHECK(app.sees(name + ".toml is there already"));
    CHECK(read_file(scratch.path(name + ".toml")) == "old");
    app.click("Replace");

    app.click("Restart");
    app.choose("File", "Open a run or a lesson...");
    app.click(name + ".toml");
    app.click("Open");
    CHECK(app.bench.timeline().scenario() == saved);
}

TEST_CASE("files: one that does not load or save leaves the run as it was")
{
    const Scratch scratch;
    scratch.write("bad.toml", "game='target'\ninputs=['fire 1 99']");
    Driver app(walk);
    const Scenario before = app.bench.timeline().scenario();
    app.bench.dialogs.folder = scratch.folder();
    app.press(ImGuiKey_O, ImGuiMod_Ctrl);
    name_the_file(app, "bad.toml");
    CHECK(app.sees("line 2: force must be"));
    name_the_file(app, "none.toml"); // straight away, with no click
    CHECK(app.sees("none.toml: cannot be read"));
    app.click("Cancel");
    app.press(ImGuiKey_S, ImGuiMod_Ctrl);
    name_the_file(app, "missing/run.toml");
    CHECK(app.sees("could not save"));
    CHECK(app.bench.timeline().scenario() == before);
}

TEST_CASE("files: the File menu exports a picture and the history and cases")
{
    const Scratch scratch;
    Driver app(walk);
    app.bench.dialogs.folder = scratch.folder();
    for (const char* item : {"Save picture...", "Export the history...", "Export test cases..."}) {
        app.choose("File", item);
        app.click("Save");
    }
    CHECK(read_file(scratch.path("klunk.png")).starts_with("\x89PNG"));
    CHECK(read_file(scratch.path("klunk-history.csv")).starts_with("step,input,outcome"));
    CHECK(read_file(scratch.path("klunk-cases.csv")).find("step=60") != std::string::npos);
}

TEST_CASE("clipboard: a copied run pastes back and junk changes nothing")
{
    Driver app(walk);
    const Scenario copied = app.bench.timeline().scenario();
    app.press(ImGuiKey_C, ImGuiMod_Ctrl);
    app.click("Hit the Target");
    app.press(ImGuiKey_V, ImGuiMod_Ctrl);
    CHECK(app.bench.timeline().scenario() == copied);
    ImGui::SetClipboardText("Dear class,");
    app.press(ImGuiKey_V, ImGuiMod_Ctrl);
    CHECK(app.sees("The clipboard holds no run: line 1"));
    CHECK(app.bench.timeline().scenario() == copied);
}

TEST_CASE("closing: the next start offers the last runs and keeps the layout")
{
    const Scratch scratch;
    Scenario left;
    {
        Driver app(walk);
        gui::UserFolder folder(scratch.path("config"));
        folder.load(app.bench);
        app.click("Right");
        app.press(ImGuiKey_D, ImGuiMod_Ctrl);
        left = app.bench.timeline().scenario();
        folder.keep_now(app.bench);
    }
    Driver app("game='numbers'");
    gui::UserFolder(scratch.path("config")).load(app.bench);
    app.settle();
    app.click("Restore");
    CHECK(app.bench.timeline().scenario() == left);
    CHECK(app.bench.preferences.theme == Theme::dark);
}

TEST_CASE("layout: a damaged imgui.ini gives way to the defaults and Reset layout returns to them")
{
    const gui::Preferences defaults = gui::default_preferences();
    CHECK(defaults.window_size == Point{1280, 720});
    CHECK(gui::parse_preferences("\xFF[Window\nWidth=nan\nZoom=\nDark") == defaults);

    Driver app(walk);
    app.bench.preferences = gui::parse_preferences("\nControlsWidth=99999\nZoom=1e9\r\n");
    app.settle();
    CHECK(app.area_of("canvas").last.y <= 720);
    app.choose("View", "Reset layout");
    CHECK(app.bench.preferences == defaults);
}

TEST_CASE("drawing: the busiest settings keep every draw list short enough")
{
    for (const char* toml :
         {"game='numbers'\ninputs=['click 0 0','click 250 250']\nmistake='duplicates'\n"
          "settings={count=100, hit_radius=100, margin=150}",
          "game='klunk'\ninputs=['up']\nsettings={step=14.1, radius=1000}",
          "game='target'\ninputs=['fire 1 10']\nsettings={force_factor=100, target_x=-100, "
          "target_y=-100, target_size=200}"}) {
        Driver app(toml, Mode::presenter, {3840, 2160});
        app.bench.panels().toggle(grid_overlay);
        for (const Overlay& overlay : app.bench.game().overlays) {
            app.bench.panels().overlays.push_back(overlay.id);
        }
        app.click("Map");
        CHECK(ImGui::GetDrawData()->TotalVtxCount > 1000); // the driver checks each list's length
    }
}

TEST_SUITE_END();
