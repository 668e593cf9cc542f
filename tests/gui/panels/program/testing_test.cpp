// The Tests tab, and a program with an assignment in the window.

#include "catalog.h"
#include "core/files/document.h"
#include "gui/student.h"
#include "kit/number_text.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <sstream>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

// Right, but that it never tests the top edge. Line 16 says "Target hit!".
const std::string no_top_edge = R"(import turtle
turtle.penup()
turtle.goto(100, 250)
turtle.pendown()
for side in range(4):
    turtle.forward(25)
    turtle.left(90)
turtle.penup()
turtle.home()
turtle.pendown()
angle = float(input("Angle? "))
force = float(input("Force? "))
turtle.setheading(angle)
turtle.forward(force * 30)
if 100 <= turtle.xcor() <= 125 and 250 <= turtle.ycor():
    print("Target hit!")
else:
    print("You missed the target.")
    if angle < 66:
        print("Try a greater angle")
    else:
        print("Try a smaller angle")
)";

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("tests tab: our rules are tested live, and a red row plays its input")
{
    Driver app("game='klunk'");
    app.click("Tests");
    CHECK(app.sees("8 passed."));
    app.enter("step", "60");
    CHECK(app.sees("1 failed"));
    app.click("test half_visible");
    CHECK(app.outcome() == "klunk");
    CHECK(app.input_count() == 5); // 5 x 60 passes 250
    app.enter("step", "50");
    CHECK(app.sees("8 passed."));
}

TEST_CASE("tests tab: it gives no mystery away")
{
    Driver app("game='target'");
    app.bench.session().start_mystery(3);
    app.click("Tests");
    CHECK(app.sees("would give the answer away"));
    CHECK(!app.has("test verdict"));
}

TEST_CASE("a program: its failure is shown at its line, and a saved fix turns it green")
{
    Student student(no_top_edge);
    Driver& app = student.app;
    CHECK(app.sees("hit.py: 4 passed, 1 failed."));
    const Verdict said = student.review().theirs.at(0);
    CHECK(said.outcome.id == "hit");
    CHECK(said.spot->y > 275);
    CHECK(app.sees("Not what the assignment asks"));
    CHECK(app.sees("The right answer: You missed the target."));
    CHECK(app.sees("16 print(\"Target hit!\")"));

    app.click("Code");
    CHECK(
        app.sees("250 <= " + rounded(said.spot->y) + "  yes")); // their comparison, with its value
    app.click("Tests");
    student.save(changed(no_top_edge, "turtle.ycor():", "turtle.ycor() <= 275:"));
    CHECK(app.sees("hit.py: 5 passed."));
    CHECK(app.sees("Now passes: \"A hit is called a hit"));
    CHECK(student.review().theirs.at(0).outcome.id == "miss"); // the same shot, played again
}

TEST_CASE("a program: the canvas follows a fault that a save has moved")
{
    Student student(no_top_edge);
    student.save(changed(no_top_edge, "250 <= turtle.ycor():", "turtle.ycor() <= 275:"));
    CHECK(student.app.sees("Fails on another input: \"A hit is called a hit"));
    CHECK(student.review().theirs.at(0).spot->y < 250);
}

TEST_CASE("a program: a save that changes many rows is told in one line")
{
    Student student(no_top_edge);
    student.save("import turtle\nturtle.foward(1)\n");
    CHECK(student.app.sees("Now fails: \"It runs to its end\""));
    CHECK(student.app.sees("Now skipped: 4 tests."));
    CHECK(student.app.sees("Error at line 2"));
}

TEST_CASE("a program: a save opens the first red row, and tells one error from another")
{
    Student student(no_top_edge);
    Driver& app = student.app;
    student.save(changed(no_top_edge, "force * 30", "forse * 30"));
    CHECK(app.bench.program()->rows.chosen == "runs");
    student.save(changed(no_top_edge, "force * 30", "force * '30'"));
    CHECK(app.sees("there is another in \"It runs to its end\""));
    student.save(no_top_edge);
    CHECK(app.bench.program()->rows.chosen == "verdict");
    CHECK(app.sees("Next to fix: \"A hit is called a hit"));
    CHECK_FALSE(app.sees("Now fails")); // it had been skipped, and had not passed
}

TEST_CASE("a program: half written it shows its picture and its next task")
{
    Student student(no_top_edge.substr(0, no_top_edge.find("turtle.setheading")));
    CHECK(student.app.sees("Next to write: \"The shot goes where it is aimed\""));
    CHECK(student.shapes().size() >= 4);
}

TEST_CASE("a program: saving what it imports tests it again, and deleting it is told")
{
    Student student("import turtle\n");
    student.scratch.write("sizes.py", "from limits import TOP\n");
    student.scratch.write("limits.py", "TOP = 300\n");
    student.save("from sizes import TOP\n" +
                 changed(no_top_edge, "turtle.ycor():", "turtle.ycor() <= TOP:"));
    CHECK(student.app.sees("4 passed, 1 failed."));

    student.scratch.write("limits.py", "TOP = 275.0\n");
    CHECK(student.comes_to_see("5 passed."));
    std::filesystem::remove(student.path);
    CHECK(student.comes_to_see("hit.py has been deleted"));
    student.save(no_top_edge);
    CHECK_FALSE(student.app.sees("has been deleted"));
}

TEST_CASE("tests tab: a green tick never heads the case of a red row")
{
    for (const Game& game : all_games()) {
        for (const Mistake& mistake : game.mistakes) {
            INFO(std::string(mistake.id));
            Scenario scenario = example_of(game, mistake);
            const TestReport report = test_own_rules(game, scenario.setup);
            const auto red =
                std::ranges::find(report.results, TestStatus::fail, &TestResult::status);
            REQUIRE(red != report.results.end());
            Driver app(to_toml(scenario_of(report, *red)));
            app.wait(30);
            CHECK_FALSE(app.has("verdict tick"));
        }
    }
}

TEST_CASE("a program: --echo has the fields and the messages of release 6c6a43d")
{
    std::ostringstream out;
    const auto has_echoed = [&out](const char* words) {
        return out.str().find(words) != std::string::npos;
    };
    Student student(changed(no_top_edge, "float(input(\"Force", "int(input(\"Force"));
    student.app.bench.start_echo(out);
    student.app.settle();
    CHECK(has_echoed(R"("outcome":"crash","message":"ValueError: invalid literal)"));
    student.app.click("Restart");
    CHECK(
        has_echoed(R"("message":"Ready to fire","x":0,"y":0,"distance":269.258240357,"hints":[])"));
}

TEST_CASE("a program: it answers by hand, keeps its settings, and leaves our run as it was")
{
    Student student(changed(no_top_edge, "You missed the target.", "Missed, %s ##sorry"));
    Driver& app = student.app;
    app.enter("angle", "45");
    app.enter("force", "5");
    app.click("Fire");
    CHECK(app.sees("Missed, %s ##sorry"));
    CHECK(student.review().theirs.at(0).spot->x == doctest::Approx(106.066).epsilon(1e-5));
    CHECK(!app.has("target_size field"));

    app.click("Close my program");
    REQUIRE(app.input_count() == 1);
    CHECK(app.bench.timeline().inputs().front().values[0] == 10);
}

TEST_CASE(
    "a program: a shot that is typed in gets a verdict, and one the tests never fired has none")
{
    const std::string indented = "    angle = float(input('Angle? '))\n"
                                 "    force = float(input('Force? '))\n"
                                 "    turtle.home()\n"
                                 "    turtle.setheading(angle)\n"
                                 "    turtle.forward(force * 30)\n"
                                 "    print('Target hit!')\n";
    Student student(no_top_edge.substr(0, no_top_edge.find("angle =")) + "while True:\n" +
                    indented);
    Driver& app = student.app;
    app.click("Restart");
    const auto answer = [&app](const char* words) {
        app.type(words);
        app.press(ImGuiKey_Enter);
    };
    answer("10");
    answer("2");
    CHECK(app.sees("It says: Target hit!"));
    answer("20");
    answer("3");
    CHECK(student.review().theirs.empty());
    CHECK_FALSE(app.has("verdict cross"));
}

TEST_CASE("a program: arrow keys that come faster than its answers all move klunk's circle")
{
    const Game& klunk = game_named("klunk");
    Student student(std::string(klunk.drafts.front().bytes), "main.cpp");
    student.app.click("Restart");
    Driver::queue_press(ImGuiKey_RightArrow);
    Driver::queue_press(ImGuiKey_RightArrow);
    student.app.press(ImGuiKey_RightArrow);
    CHECK(student.app.sees("The centre is at (150, 0)"));
    student.app.type("left");
    student.app.press(ImGuiKey_Enter);
    CHECK(student.review().moves.size() == 4);
}

TEST_CASE("a program: the map colours what it does wrong, and a click fires that shot")
{
    Student student(changed(no_top_edge, "angle < 66", "angle < 90"));
    Driver& app = student.app;
    app.click("Map");
    CHECK(app.sees("false hint"));
    app.click(app.area_of("map").at(80.0F / 360));
    CHECK(student.review().moves.back().values[0] == 80);
    CHECK(app.sees("Try a greater angle"));
}

TEST_CASE("a program: the window goes on while it hangs, and it can be cancelled")
{
    Student student(no_top_edge);
    Driver& app = student.app;
    app.waits_for_tests = false;
    student.save("import turtle\nwhile True:\n    pass\n");
    CHECK(app.sees("hit.py: testing..."));
    app.click("Cancel");
    CHECK(app.sees("You cancelled the tests."));
    app.click("Fire");
    CHECK(app.sees("The game's controls need the tests."));

    student.save(no_top_edge);
    app.waits_for_tests = true;
    app.settle();
    CHECK(app.sees("4 passed, 1 failed."));
}

TEST_CASE("a program: a menu settles a sentence that cannot be read")
{
    Student student(changed(changed(no_top_edge, "Try a greater angle", "Kulma isommaksi"),
                            "turtle.ycor():", "turtle.ycor() <= 275:"));
    Driver& app = student.app;
    CHECK(app.sees("unclear"));
    app.choose("meaning", "greater angle");
    CHECK(app.sees("hit.py: 5 passed."));
}

TEST_CASE("a program: Test my program tests it for that game, even if it shows no sign yet")
{
    const Scratch scratch;
    Driver app("game='target'");
    app.click("Test my program...");
    app.bench.dialogs.file.value().use(path_of(scratch.write("hit.py", "import turtle\nif\n")));
    app.settle();
    CHECK(app.bench.program()->session.assignment() == &app.bench.game());
}

TEST_CASE("a program: at rest, watching its file asks for no frame")
{
    Student student(no_top_edge);
    CHECK(student.app.bench.next_wake() == never);
}

TEST_CASE("a program: each game's draft can be saved, fails a test, and shows it")
{
    for (const Game& game : all_games()) {
        INFO(std::string(game.id));
        const Scratch scratch;
        Driver app("game='" + std::string(game.id) + "'");
        app.bench.dialogs.folder = scratch.folder();
        app.click("Tests");
        app.click("Practise on a draft...");
        app.press(ImGuiKey_Enter);
        app.wait(30);
        REQUIRE(app.bench.program() != nullptr);
        CHECK(app.bench.program()->session.tests.report().count(TestStatus::fail) >= 2);
        CHECK(app.has("verdict cross"));
        CHECK(scratch.file_count() == 1);
    }
}

TEST_CASE("a program: a pasted path runs nothing")
{
    const Scratch scratch;
    Driver app("game='target'");
    ImGui::SetClipboardText(scratch.write("hit.py", no_top_edge).c_str());
    app.press(ImGuiKey_V, ImGuiMod_Ctrl);
    CHECK(app.bench.program() == nullptr);
    CHECK(app.sees("The clipboard holds no run"));
}

TEST_CASE("tests tab: a failing row of our rules is brought into view")
{
    const auto shows_the_row = [](const std::string& mistake) {
        Driver app("game='numbers'\nmistake='" + mistake + "'", Mode::presenter, {1280, 500});
        app.click("Tests");
        app.wait(0.2);
        return app.has("test order");
    };
    REQUIRE_FALSE(shows_the_row("none"));
    CHECK(shows_the_row("text_order"));
}

TEST_CASE("a program: the right answer comes before the details, which may need scrolling")
{
    const Student student(no_top_edge);
    const std::string& text = student.app.text;
    REQUIRE(student.app.sees(student.review().report.detail));
    CHECK(text.find("The right answer") < text.find(student.review().report.detail));
}
