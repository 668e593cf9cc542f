// Lessons as a student answers them, an author writes them and an instructor presents them.

#include "catalog.h"
#include "gui/actions/file_actions.h"
#include "gui/driver.h"
#include "gui/platform/user_folder.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

#include <thread>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

// Force 9 ends 1.46 short, and with `or` every shot hits.
const std::string short_lesson = R"(title = "Two questions"
game = "target"
settings = { speed = 0 }

[[step]]
ask = "Does force 9 hit?"
choices = ["Hit", "Miss"]
answer = "Miss"
then = "One comparison said no."
notes = "Ask the back row."
inputs = ["fire 67 9"]

[[step]]
ask = "What is wrong here?"
answer = "It has or for and"
mistake = "or_for_and"
inputs = ["fire 247 5"]

[[step]]
say = "Now play."
)";

void save_and_wait_for(Driver& app, const Path& path, const std::string& text, const char* words)
{
    write_file(path, text);
    for (int look = 0; look < 1000 && !app.sees(words); ++look) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        app.frame();
    }
}

std::size_t step_of(const Driver& app)
{
    return app.bench.session().lesson().value().index;
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("first screen: it states the assignment and offers three ways in, until the first move")
{
    Driver app("game='klunk'");
    CHECK(app.sees("exactly half of the circle shows"));
    app.click("Test my program...");
    CHECK(app.bench.dialogs.file.has_value());
    app.click("Cancel");
    app.click("Why");
    app.click("Play");
    CHECK(app.input_count() == 1);
    CHECK_FALSE(app.sees("The assignment"));
    app.click("Hit the Target");
    app.click("Take the lesson");
    CHECK(app.bench.session().lesson().has_value());
}

TEST_CASE("answering: a choice is judged, an open answer is compared, and a summary ends it")
{
    Driver app(short_lesson);
    CHECK_FALSE(app.sees("One comparison said no."));
    app.click("Hit");
    CHECK(app.sees("Not quite. You said: Hit.The answer: Miss.One comparison said no."));
    CHECK_FALSE(app.sees("back row"));
    app.click("Next");
    app.click("your answer");
    app.type("50%s ## or");
    app.press(ImGuiKey_Enter);
    CHECK(app.sees("You said: 50%s ## or.The answer: It has or for and."));
    CHECK(app.sees("Compare the two yourself."));
    app.click("Next");
    app.click("Finish");
    CHECK(app.sees("1 not right, 1 for you to compare."));
    CHECK(app.sees("you said 50%s ## or"));
    CHECK(app.has("Test my program..."));
    app.click("Copy the summary");
    CHECK(std::string(ImGui::GetClipboardText()).find("1. Does force 9 hit?\nNot quite.") !=
          std::string::npos);
}

TEST_CASE("answering: nothing tells the student to play while a question holds the game")
{
    Driver app("game='target'");
    const std::string_view how_to_play = app.bench.game().how_to_play;
    app.click("Take the lesson");
    REQUIRE(app.sees(how_to_play));
    app.click("Next");
    CHECK_FALSE(app.sees(how_to_play));
}

TEST_CASE("answering: a presenter has no answers to forget")
{
    Driver app(short_lesson, Mode::presenter);
    for (int press = 0; press < 10 && !app.sees("That was the lesson"); ++press) {
        app.press(ImGuiKey_PageDown);
    }
    CHECK(app.has("Start again"));
    CHECK_FALSE(app.has("Forget my answers"));
    app.press(ImGuiKey_Escape);
    CHECK_FALSE(app.sees("not answered"));
}

TEST_CASE("answering: an earlier run is never restored under a lesson's text")
{
    Driver app("game='target'");
    app.bench.last_runs = {{app.bench.timeline().scenario()}, true};
    app.click("Take the lesson");
    CHECK_FALSE(app.has("Restore"));
    gui::restore_last_runs(app.bench);
    CHECK_FALSE(app.bench.session().lesson().has_value());
}

TEST_CASE("answering: with other settings the text is said not to match, and the rules decide")
{
    Driver app(short_lesson);
    app.enter("target_y", "240"); // now 248.54 is inside
    CHECK(app.sees("no longer matches"));
    app.click("Hit");
    CHECK(app.sees("Right: Hit."));
}

TEST_CASE("answering: nothing names the mistake or the outcome before the reveal")
{
    Driver app(short_lesson);
    app.bench.go_to_step(1);
    for (const char* tab : {"Why", "Tests", "Mistakes", "Map", "Trials", "History", "Lessons"}) {
        CAPTURE(tab);
        app.click(tab);
        app.press(ImGuiKey_Comma);
        app.press(ImGuiKey_Home);
        CHECK_FALSE(app.sees("'or' instead of 'and'"));
        CHECK_FALSE(app.sees("Target hit!"));
        CHECK(app.bench.view().mistake == nullptr);
    }
    app.click("Reveal");
    CHECK(app.bench.view().mistake->id == "or_for_and");
}

TEST_CASE("answering: the place and the answers are kept, but not for a presenter's class")
{
    const Scratch scratch;
    {
        Driver app(short_lesson);
        gui::UserFolder folder(scratch.folder());
        folder.load(app.bench);
        app.click("Miss");
        app.click("Next");
        folder.keep_now(app.bench);
    }
    for (const Mode mode : {Mode::workbench, Mode::presenter}) {
        Driver app("game='klunk'", mode);
        app.bench.progress = gui::UserFolder(scratch.folder()).read_progress();
        app.bench.open(parse_document(short_lesson, all_games()));
        CHECK(step_of(app) == (mode == Mode::workbench ? 1 : 0));
        app.press(ImGuiKey_PageUp);
        CHECK(app.sees("Right: Miss.") == (mode == Mode::workbench));
    }
}

TEST_CASE("answering: a lesson says that it replaced typed settings, and one Undo brings them back")
{
    Driver app("game='target'");
    app.enter("target_size", "40");
    app.bench.open(parse_document(short_lesson, all_games()));
    app.settle();
    CHECK(app.sees("That replaced your settings."));
    app.press(ImGuiKey_Z, ImGuiMod_Ctrl);
    CHECK(app.setting("target_size") == 40);
    CHECK_FALSE(app.sees("One comparison said no."));
    app.click("Miss");
    CHECK(app.sees("Right: Miss."));
}

TEST_CASE("writing: a saved lesson reloads on its step, and a broken save keeps the last good one")
{
    const Scratch scratch;
    const Path path = path_of(scratch.write("lesson.toml", short_lesson));
    Driver app("game='klunk'");
    gui::open_path(app.bench, path);
    app.bench.go_to_step(2);
    save_and_wait_for(app, path, short_lesson + "title = 'Edited'", "Edited");
    CHECK(app.sees("Edited"));
    CHECK(step_of(app) == 2);
    save_and_wait_for(app, path, short_lesson + "title = Broken", "line 21");
    CHECK(app.sees("line 21"));
    CHECK(app.sees("Now play."));
}

TEST_CASE("writing: a copied step means the same inside any lesson")
{
    Driver app("game='target'\nseed=4\ninputs=['fire 60 10']\nsettings={target_size=30}");
    app.click("Map");
    app.choose("File", "Copy as lesson step");
    const std::string top = "game='target'\nmistake='radians'\nsettings={target_x=7}\n";
    const Step step = parse_document(top + ImGui::GetClipboardText(), all_games()).at(0);
    CHECK(step.scenario == app.bench.timeline().scenario());
    CHECK(step.overlays == app.bench.panels().overlays);
    CHECK(step.panel == Panel::map);
}

TEST_CASE("writing: New lesson from this one saves the built-in text and opens the copy")
{
    const Scratch scratch;
    Driver app("game='klunk'");
    app.bench.dialogs.folder = scratch.folder();
    app.choose("File", "New lesson from this one...");
    app.click("Save");
    REQUIRE(app.bench.session().lesson());
    CHECK(app.bench.session().lesson()->lesson->file == scratch.path("my-klunk-lesson.toml"));
    CHECK(read_file(scratch.path("my-klunk-lesson.toml")).find("[[step]]") != std::string::npos);
}

TEST_CASE("clicker: either F5 starts, and the arrows page in every step")
{
    Driver app(short_lesson);
    app.press(ImGuiKey_F5, ImGuiMod_Shift);
    CHECK(app.bench.mode == Mode::presenter);
    CHECK(app.area_of("Miss").last.y - app.area_of("Miss").first.y > 40); // for the back row
    app.press(ImGuiKey_RightArrow);
    CHECK(app.sees("The answer: Miss."));
    app.press(ImGuiKey_DownArrow);
    CHECK(step_of(app) == 1);
    app.press(ImGuiKey_LeftArrow);
    CHECK(step_of(app) == 0);
    CHECK(app.bench.session().aim.values[0] == 67);

    app.bench.go_to_step(2);
    app.settle();
    CHECK(app.sees("Hold Shift"));
    const double angle = app.bench.session().aim.values[0];
    app.press(ImGuiKey_LeftArrow, ImGuiMod_Shift);
    CHECK(app.bench.session().aim.values[0] < angle);
    app.press(ImGuiKey_LeftArrow);
    CHECK(step_of(app) == 1);
}

TEST_CASE("clicker: it leaves a step in which Shift and an arrow move the circle")
{
    Driver app("game='klunk'\n[[step]]\n[[step]]", Mode::presenter);
    app.press(ImGuiKey_RightArrow, ImGuiMod_Shift);
    CHECK(app.sees("Moved to (50, 0)"));
    app.press(ImGuiKey_RightArrow);
    CHECK(step_of(app) == 1);
    CHECK(app.input_count() == 0);
}

TEST_CASE("answering: a choice is picked by its letter, and D then moves nothing")
{
    Driver app("game='klunk'\n[[step]]\nask='Which?'\nchoices=['p','q','r','s']\nanswer='s'\n"
               "inputs=['up']");
    app.press(ImGuiKey_E);
    app.press(ImGuiKey_A, ImGuiMod_Ctrl);
    CHECK(app.bench.session().is_asking());
    app.press(ImGuiKey_D);
    CHECK(app.sees("Right: s."));
    CHECK(app.input_count() == 1);
}

TEST_CASE("presenter: a letter marks the class's choice, and the reveal judges it")
{
    Driver app(short_lesson, Mode::presenter);
    app.press(ImGuiKey_A);
    app.press(ImGuiKey_B);
    CHECK(app.bench.session().is_asking());
    app.press(ImGuiKey_PageDown);
    CHECK(app.sees("Right: Miss."));
}

TEST_CASE("tooltips: a click or a key puts one away, and a presenter has none")
{
    Driver app("game='target'\nsettings={speed=0}");
    const auto shows_its_tooltip = [&app] {
        app.wait(1);
        app.wait(1);
        return app.sees("Or press Enter");
    };
    app.move_to(app.area_of("Fire").at(0.1F));
    CHECK(shows_its_tooltip());
    app.click(app.area_of("Fire").at(0.1F));
    CHECK_FALSE(shows_its_tooltip());
    app.move_to(app.area_of("Fire").at(0.9F));
    CHECK(shows_its_tooltip());
    app.press(ImGuiKey_Enter);
    CHECK_FALSE(shows_its_tooltip());

    app.press(ImGuiKey_F5);
    app.move_to(app.area_of("Fire").at(0.5F));
    CHECK_FALSE(shows_its_tooltip());
}

TEST_CASE("clicker: period and B blank the screen, and neither they nor the next key reveal")
{
    Driver app(short_lesson, Mode::presenter);
    app.bench.go_to_step(1); // it has no choice B
    for (const ImGuiKey key : {ImGuiKey_Period, ImGuiKey_B}) {
        for (const ImGuiKey back : {key, ImGuiKey_PageDown}) {
            app.press(key);
            CHECK(app.text.empty());
            app.press(back);
            CHECK(app.sees("What is wrong here?"));
            CHECK(app.bench.session().is_asking());
        }
    }
}

TEST_CASE("presenter: the pointer's ring waits until the pointer has moved")
{
    Driver app(short_lesson);
    app.move_to({300, 300});
    app.press(ImGuiKey_F5);
    app.wait(2);
    CHECK_FALSE(app.sees("ring)"));
    app.move_to({320, 300});
    CHECK(app.sees("ring)"));
}

TEST_SUITE_END();
