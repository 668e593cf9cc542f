// Dragging a program's own numbers.

#include "gui/student.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::string one_stroke =
    "import turtle\nSIDE = 100\nturtle.right(90)\nturtle.forward(SIDE)\n";

Point end_of_its_stroke(const Student& student)
{
    const Point end = student.shapes().at(0).points.back();
    return {tidy(end.x), tidy(end.y)};
}

std::string plain_source(const std::string& name)
{
    return read_file(HITLAB_FIXTURES "/programs/plain/" + name);
}

void hold_and_move(Driver& app, ImVec2 from, ImVec2 to)
{
    app.move_to(from);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    app.settle();
    app.move_to(to);
}

void let_go(Driver& app)
{
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    app.settle();
}

// The knob's own radius is left free at each end of a track.
ImVec2 on_track(const Driver& app, const std::string& name, float share)
{
    const Area track = app.area_of(name + " slider");
    return {std::lerp(track.first.x + 7, track.last.x - 7, share), track.at(0).y};
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("sliders: undoing a large value gives the slider its old length")
{
    Student student(one_stroke);
    student.app.enter("SIDE", "5000");
    CHECK(student.session().scale_of(0).range.to >= 5000);
    student.app.press(ImGuiKey_Z, ImGuiMod_Ctrl);
    CHECK(student.session().scale_of(0).range.to == 200);
}

TEST_CASE("sliders: a drag in the code goes on when the card of changes covers its line")
{
    std::string source = "import turtle\n";
    for (int line = 0; line < 40; ++line) {
        source += "turtle.left(10)\n";
    }
    Student student(source);
    Driver& app = student.app;
    int last = 2;
    while (app.has("number at " + std::to_string(last + 2) + ":13")) {
        ++last;
    }
    const ImVec2 number = app.area_of("number at " + std::to_string(last) + ":13").at(0.5F);
    hold_and_move(app, number, {number.x + 20, number.y});
    const double at_first = student.session().program().changed_numbers.all().front().value;
    app.move_to({number.x + 100, number.y});
    CHECK(student.session().program().changed_numbers.all().front().value > at_first);
}

TEST_CASE("sliders: the tests after a drag play nothing of their own, and an int gets an offer")
{
    std::string source = read_file(HITLAB_FIXTURES "/../../games/klunk/draft/main.cpp");
    Student student(changed(source, "double STEP = 50", "int STEP = 50"), "main.cpp");
    student.session().restart(7);
    student.app.enter("STEP", "70");
    CHECK(student.session().seed() == 7);
    CHECK_FALSE(student.session().moves());
    CHECK(student.app.sees("Use step 50"));
}

TEST_CASE("sliders: the picture follows a named number, and one drag is one undo")
{
    Student student(one_stroke);
    Driver& app = student.app;
    hold_and_move(app, on_track(app, "SIDE", 0.5F), on_track(app, "SIDE", 0.75F)); // of 0 to 200
    CHECK(end_of_its_stroke(student) == Point{0, -150});
    app.move_to(on_track(app, "SIDE", 0.25F));
    let_go(app);
    CHECK(end_of_its_stroke(student) == Point{0, -50});
    CHECK(app.sees("SIDE = 50"));
    CHECK(app.sees("1 number changed, not saved"));
    CHECK(read_file(student.path) == one_stroke);

    app.press(ImGuiKey_Z, ImGuiMod_Ctrl);
    CHECK(end_of_its_stroke(student) == Point{0, -100});
    CHECK(!app.sees("not saved"));
    app.press(ImGuiKey_Y, ImGuiMod_Ctrl);
    CHECK(end_of_its_stroke(student) == Point{0, -50});
    app.enter("SIDE", "2,5");
    CHECK(end_of_its_stroke(student) == Point{0, -2.5});
    app.enter("SIDE", "long");
    CHECK(app.sees("SIDE is unchanged: 'long' is not a number."));
    app.click("SIDE reset");
    CHECK(end_of_its_stroke(student) == Point{0, -100});
}

TEST_CASE("sliders: a bare number is dragged or typed where it stands, and joins the panel")
{
    Student student(one_stroke);
    Driver& app = student.app;
    CHECK(!app.has("3:14 slider"));
    const ImVec2 place = app.area_of("number at 3:14").at(0.5F);
    app.drag(place, {place.x - 180, place.y}); // two points for each step of one
    CHECK(end_of_its_stroke(student) == Point{100, 0});
    CHECK(app.has("3:14 slider"));
    CHECK(app.sees("right(…)line 3"));

    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, true);
    const ImVec2 zero = app.area_of("number at 3:14").at(0.5F);
    app.drag(zero, {zero.x + 100, zero.y});
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, false);
    CHECK(app.sees("turtle.right(5)"));

    app.wait(1);
    app.click("number at 3:14");
    app.type("-90");
    app.press(ImGuiKey_Enter);
    CHECK(end_of_its_stroke(student) == Point{0, 100});
    app.click("Reset all");
    CHECK(end_of_its_stroke(student) == Point{0, -100});
    CHECK(!app.has("3:14 slider"));
}

TEST_CASE("sliders: a bare number says which of its line it is")
{
    Student student("print(1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21)\n");
    for (const std::size_t index : {1U, 11U, 20U}) {
        student.session().change_number(index, 0);
    }
    student.app.settle();
    for (const std::string place : {"2nd", "12th", "21st"}) {
        CHECK(student.app.sees("line 1, " + place));
    }
}

TEST_CASE("sliders: a value that fails shows its error, and the inputs are not lost")
{
    Student student("SHARES = 2\nprint(12 / SHARES)\nprint('Hello', input('Name? '))\n");
    Driver& app = student.app;
    app.type("Ann");
    app.press(ImGuiKey_Enter);
    app.enter("SHARES", "0");
    CHECK(app.sees("ZeroDivisionError"));
    app.enter("SHARES", "3");
    CHECK(app.sees("4.0"));
    CHECK(app.sees("Hello Ann"));
}

TEST_CASE("sliders: a value that hangs gives way to the next, and those between are skipped")
{
    Student student("STEP = 1\nx = 0\nwhile x < 12:\n    x += STEP\nprint('at', x)\n");
    Driver& app = student.app;
    for (const double step : {0, 7, 8, 5}) {
        student.session().change_number(0, step);
        app.frame(0);
    }
    CHECK(student.session().live.numbers().all()[0].value == 0);
    app.frame(1);
    CHECK(student.session().live.numbers().all()[0].value == 5);
    app.settle();
    CHECK(app.sees("at 15"));
}

TEST_CASE("sliders: the panel folds what changes nothing, and what is too much")
{
    std::string many = "import turtle\nSPEED = 3\nUNUSED = 4\nturtle.speed(SPEED)\n";
    for (const char letter : std::string_view("ABCDEFGHIJKL")) {
        many += std::string("GO_") + letter + " = 10\nturtle.forward(GO_" + letter + ")\n";
    }
    Student student(many);
    Driver& app = student.app;
    CHECK(app.has("GO_A slider"));
    CHECK(!app.has("GO_L slider"));
    CHECK(!app.has("SPEED slider"));
    CHECK(app.has("4 more"));
    app.enter("GO_A", "9000"); // the other strokes are now outside the window
    CHECK(app.has("GO_B slider"));
    app.click("2 with no effect seen");
    CHECK(app.has("SPEED slider"));
    CHECK(app.has("UNUSED slider"));
}

TEST_CASE("sliders: a number that only a later input needs is not folded")
{
    Student student("LIMIT = 5\nif int(input()) > LIMIT:\n    print('over')\n");
    CHECK(student.app.has("LIMIT slider"));
}

TEST_CASE("sliders: a program that writes a file is never run with values that nobody chose")
{
    const Scratch elsewhere;
    const std::string log = elsewhere.write("log", "");
    const Student student("SIZE = 5\nwith open(r'" + log +
                          "', 'a') as log:\n    log.write(str(SIZE))\n");
    CHECK(read_file(path_of(log)) == "5");
}

TEST_CASE("sliders: a presenter has them in a tab")
{
    Student student(one_stroke);
    student.app.press(ImGuiKey_F5);
    student.app.click("Numbers");
    student.app.enter("SIDE", "30");
    CHECK(end_of_its_stroke(student) == Point{0, -30});
}

TEST_CASE("sliders: the verdict follows the drag of the target, and the tests follow its end")
{
    const std::string source = read_file(HITLAB_FIXTURES "/../../games/target/draft/hit.py");
    Student student(changed(source, "force = int(", "force = float("));
    Driver& app = student.app;
    student.session().play({{.values = {90, 5}}}, 1); // it ends at (0, 150)
    app.settle();
    CHECK(student.review().theirs.at(0).outcome.id == "miss");

    const ImVec2 target = student.on_screen({112, 262});
    hold_and_move(app, target, {target.x - 90, target.y + 90}); // 108 of its 600 pixels
    CHECK(student.session().program().source_to_run().find("TARGET_X = -8\nTARGET_Y = 142\n") !=
          std::string::npos);
    CHECK(student.review().theirs.at(0).outcome.id == "hit");
    CHECK(!student.review().is_wrong());
    CHECK(app.sees("let go to test it"));

    let_go(app);
    CHECK(app.sees("with changed numbers."));
    CHECK(student.session().tests.report().world.in_words.starts_with(
        "with the target at (-8, 142)"));
    CHECK(student.review().moves == std::vector<Input>{{.values = {90, 5}}});
}

TEST_CASE("sliders: with no names, the target takes along its conditions and nothing else")
{
    Student student(plain_source("target.py") + "score = 0\nscore += 100\n");
    const ImVec2 target = student.on_screen({112, 262});
    hold_and_move(student.app, target, {target.x - 10, target.y}); // 16 of its 800 pixels
    const std::string source = student.session().program().source_to_run();
    CHECK(source.find("goto(84, 250)") != std::string::npos);
    CHECK(source.find("x >= 84 and x <= 109") != std::string::npos);
    CHECK(source.ends_with("score += 100\n"));
}

TEST_CASE("sliders: a hit radius changes the verdict on the same click")
{
    Student student("RADIUS = 2\n" + changed(plain_source("numbers_game.py"), "<= 5", "<= RADIUS"));
    Driver& app = student.app;
    CHECK(app.sees("1 failed"));
    CHECK(student.review().is_wrong()); // the failing click is on the canvas
    hold_and_move(app, on_track(app, "RADIUS", 0.2F), on_track(app, "RADIUS", 0.8F));
    CHECK(student.review().theirs.back().outcome.id == "good");
    CHECK(!student.review().is_wrong());
    let_go(app);
    CHECK(app.sees("12 passed, with changed numbers."));
}

TEST_CASE("sliders: klunk's checklist offers a step that fits the program's window")
{
    Student student(changed(plain_source("klunk.cpp"), "double STEP = 3", "int STEP = 1"),
                    "main.cpp");
    Driver& app = student.app;
    CHECK(app.sees("Crossing 24 in steps of 1 takes 24 moves."));
    CHECK(!app.has("Use step 2.4")); // which an int cannot be
    app.enter("STEP", "2.4");
    CHECK(app.sees("its C++ type is a whole one"));
    app.enter("STEP", "5");
    CHECK(app.sees("1 failed"));
    CHECK(app.has("Use step 4")); // 12 is three steps of 4, or two of 6
    app.click("Use step 6");
    CHECK(app.sees("8 passed, with changed numbers."));

    app.click("Save to main.cpp...");
    app.click("Save to main.cpp");
    CHECK(read_file(student.path).find("const int STEP = 6;") != std::string::npos);
    CHECK(student.comes_to_see("main.cpp: 8 passed."));
}

TEST_SUITE_END();
