// A program with no assignment, in the window.

#include "gui/offscreen/raster.h"
#include "gui/student.h"

#include <doctest/doctest.h>
#include <imgui_internal.h>

namespace hitlab::tests {
namespace {

const std::string three_steps = R"(import turtle
turtle.setup(500, 500)
turtle.pensize(8)
def step(length):
    if length > 50:
        turtle.pencolor("blue")
    turtle.forward(length)
    turtle.left(90)
for count in range(1, 4):
    step(40 * count)
turtle.dot(20, "green")
)";

const std::string a_ball = R"(from graphics import *
win = GraphWin("Ball", 500, 500)
ball = Circle(Point(0, 100), 5).draw(win)
while True:
    if win.checkKey() == "comma":
        ball.move(0, 10)
    time.sleep(0.1)
    ball.move(1, 0)
)";

ImU32 colour_on_screen(ImVec2 pixel)
{
    const gui::Image image = gui::rasterise(*ImGui::GetDrawData(), IM_COL32_WHITE);
    const std::uint8_t* rgb =
        &image.rgb[3 *
                   static_cast<std::size_t>(pixel.y * static_cast<float>(image.width) + pixel.x)];
    return IM_COL32(rgb[0], rgb[1], rgb[2], 0xFFU);
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("any program: it is drawn whole, in its colours, and nothing is red")
{
    Student student(three_steps);
    Driver& app = student.app;
    CHECK(app.sees("Finished"));
    CHECK(student.session().assignment() == nullptr);
    CHECK_FALSE(app.has("verdict cross"));
    CHECK_FALSE(app.has("Fire"));
    CHECK_FALSE(app.has("magnifier"));
    CHECK(colour_on_screen(student.on_screen({40, 40})) == IM_COL32(0, 0, 255, 255));
    CHECK(app.bench.next_wake() == never);
}

TEST_CASE("any program: the timeline winds it back, and Play draws it again")
{
    Student student(three_steps);
    Driver& app = student.app;
    app.press(ImGuiKey_Comma);
    CHECK(student.shapes().size() == 3);
    for (int step = 0; step < 20 && student.shapes().size() > 1; ++step) {
        app.click("back");
    }
    CHECK(student.shapes().size() == 1);
    CHECK(colour_on_screen(student.on_screen({40, 60})) == IM_COL32_WHITE);
    CHECK(app.sees("count = 1"));

    app.click("replay");
    student.play_for(5);
    CHECK(student.shapes().size() == 4);
    CHECK(app.sees("Finished"));
}

TEST_CASE("any program: a shape names its line, calls and variables, and a line lights its shapes")
{
    Student student(three_steps);
    Driver& app = student.app;
    app.move_to(student.on_screen({40, 40}));
    CHECK(app.sees("A line from (40, 0) to (40, 80), 80 long. Line 7 drew it."));
    CHECK(app.sees("Called from line 10."));
    CHECK(app.sees("length = 80"));
    CHECK(app.sees("80 > 50  yes"));
    CHECK(app.has("magnifier"));

    app.move_to(app.area_of("line 11").at(0.5F));
    CHECK(colour_on_screen(student.on_screen({-86, 80})) == IM_COL32(0, 128, 0, 255));
    CHECK(colour_on_screen(student.on_screen({40, 40})) != IM_COL32(0, 0, 255, 255));
}

TEST_CASE("any program: a click goes to it and is measured, and a save plays the click again")
{
    Student student(a_dart_board);
    Driver& app = student.app;
    CHECK(app.sees("Waiting for a click"));
    app.click(student.on_screen({130, 140}));
    CHECK(app.sees("at 130.0 140.0"));
    CHECK(app.sees("fell 10 outside the circle of line 3: 50 from its centre"));

    student.save(a_dart_board + "oops(\n");
    CHECK(app.sees("Error at line 7"));
    student.save(changed(a_dart_board, "40", "55"));
    CHECK(app.sees("fell 5 inside the circle of line 3"));
    app.click("Restart");
    CHECK_FALSE(app.sees("at 130.0"));
}

TEST_CASE("any program: while it is wound back it takes no input, and says why")
{
    Student student(a_dart_board);
    student.app.click("back");
    student.app.click(student.on_screen({130, 140}));
    CHECK(student.app.sees("The program stands still."));
    student.app.click("last");
    CHECK_FALSE(student.app.sees("at 130.0"));
}

TEST_CASE("any program: its questions are answered in the console, with no library at all")
{
    Student student("a = float(input('%s ##a? '))\nprint('Twice:', 2 * a)\n");
    Driver& app = student.app;
    CHECK_FALSE(app.has("canvas"));
    app.type("1.5\u00E9");
    app.press(ImGuiKey_Period); // which would be a shortcut
    app.press(ImGuiKey_Backspace);
    app.press(ImGuiKey_Enter);
    CHECK(app.sees("%s ##a? 1.5Twice: 3.0"));

    app.click("Restart");
    app.type("77");
    app.click("Restart");
    CHECK_FALSE(app.sees("77"));
}

TEST_CASE("any program: an animation plays in real time, takes keys and pauses")
{
    Student student("import time\n" + a_ball);
    Driver& app = student.app;
    const auto ball = [&student] { return student.shapes().at(0).points.front(); };
    student.play_for(1.05);
    CHECK(ball() == Point{10, 100});

    Driver::queue_press(ImGuiKey_Comma);
    app.type(",");
    student.play_for(0.2);
    CHECK(ball() == Point{12, 110});

    app.click("replay");
    student.play_for(1);
    CHECK(app.sees("Paused"));
    CHECK(app.bench.next_wake() == never);
    student.save("import time\n" + changed(a_ball, "move(1, 0)", "move(2, 0)"));
    CHECK(ball() == Point{24, 110}); // the same moment, after the same key

    app.click("replay");
    student.play_for(0.5);
    CHECK(ball().x == 34);
}

TEST_CASE("any program: an old click that a save no longer waits for does not move or stop it")
{
    const std::string waiting = changed(a_ball, "while True", "win.getMouse()\nwhile True");
    Student student(waiting);
    student.app.click(student.on_screen({50, 50}));
    student.play_for(1);
    student.save(changed(changed(waiting, "win.getMouse()", ""), "win.checkKey()", "''"));
    const double after_the_save = student.shapes().at(0).points.front().x;
    CHECK(after_the_save < 15);
    student.play_for(25);
    CHECK(student.shapes().at(0).points.front().x > after_the_save + 245);
}

TEST_CASE("any program: it gets the right button only if it has a handler for that")
{
    const auto right_click = [](Student& student, Point place) {
        student.app.move_to(student.on_screen(place));
        for (const bool is_down : {true, false}) {
            ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Right, is_down);
            student.app.settle();
        }
    };
    {
        Student darts(a_dart_board);
        right_click(darts, {130, 140});
        CHECK(darts.session().live.playback().latest_clicks(1).empty());
    }
    Student turtle("import turtle\nturtle.setup(500, 500)\nturtle.onscreenclick(print, 3)\n"
                   "turtle.done()\n");
    right_click(turtle, {30, 40});
    CHECK(turtle.app.sees("30.0 40.0"));
}

TEST_CASE("any program: a turtle can be dragged, and its keys work")
{
    Student student(R"(import turtle
turtle.setup(500, 500)
turtle.shape("square")
turtle.ondrag(turtle.goto)
turtle.onkey(lambda: turtle.sety(turtle.ycor() + 5), "Up")
turtle.listen()
turtle.done()
)");
    student.app.drag(student.on_screen({0, 0}), student.on_screen({60, 20}));
    student.app.press(ImGuiKey_UpArrow);
    CHECK(student.shapes().back().points == std::vector<Point>{{60, 20}, {60, 25}});
}

TEST_CASE("any program: after a handler, the values are those that it left")
{
    Student student(R"(import turtle
walker = turtle.Turtle()
def up():
    walker.sety(walker.ycor() + 20)
    if 60 - walker.ycor() < 20:
        print("Food")
turtle.onkeypress(up, "Up")
turtle.listen()
turtle.done()
)");
    student.app.press(ImGuiKey_UpArrow);
    student.app.press(ImGuiKey_UpArrow);
    CHECK(student.app.sees("20 < 20  no"));
    student.app.click("back");
    CHECK(student.app.sees("turtle at (0, 40)")); // as the move that the canvas shows left it
}

TEST_CASE("any program: a mark under the resting pointer does not hide what the click led to")
{
    Student student(a_dart_board + "    Circle(click, 3).draw(win).setFill('red')\n" +
                    "    if click.getX() > 200:\n        print('Right')\n");
    student.app.click(student.on_screen({130, 140}));
    CHECK(student.app.sees("130 > 200  no"));
}

TEST_CASE("any program: a save leaves a timeline that is wound back where it is")
{
    Student student(three_steps);
    student.session().live.seek(3);
    student.save(changed(three_steps, "40 * count", "30 * count"));
    CHECK(student.app.sees("Wound back to step 3"));
    student.save(three_steps + "oops\n");
    CHECK(student.app.sees("Error at line 12"));
    student.save(three_steps);
    CHECK(student.app.sees("Wound back to step 3"));
}

TEST_CASE("any program: what is typed goes to the Entry that was clicked")
{
    Student student(R"(from graphics import *
win = GraphWin("Form", 500, 500)
first, second = Entry(Point(100, 50), 9).draw(win), Entry(Point(100, 150), 9).draw(win)
win.getMouse()
print([first.getText(), second.getText()])
)");
    student.app.click(student.on_screen({100, 50}));
    CHECK_FALSE(student.app.sees("The last click"));
    CHECK_FALSE(student.app.sees("or a key"));
    student.app.type("425");
    student.app.press(ImGuiKey_Backspace);
    student.app.click(student.on_screen({300, 300}));
    CHECK(student.app.sees("['42', '']"));
}

TEST_CASE("any program: a new seed is on offer only where it would change something")
{
    Student student("import random\nprint(random.random())\n");
    CHECK(student.app.has("New seed"));
    student.save("import random\nrandom.seed(4)\nprint(random.random())\n");
    CHECK_FALSE(student.app.has("New seed"));
    student.save("operand = 1  # not random\n");
    CHECK_FALSE(student.app.has("New seed"));
}

TEST_CASE("any program: a step that it never reaches does not wind a later save back")
{
    Student student("print(1)\n");
    student.app.bench.program()->first_step = 5;
    student.app.settle();
    student.save("for count in range(9):\n    print(count)\n");
    CHECK(student.session().live.playback().is_at_the_end());
}

TEST_CASE("any program: a turtle that never stops is played from its start, at its own speed")
{
    Student student("import turtle\nwhile True:\n    turtle.left(90)\n    turtle.forward(3)\n");
    CHECK(student.app.sees("Running"));
    student.play_for(2);
    CHECK(student.shapes().size() > 1);
    CHECK(student.shapes().size() < 200);
}

TEST_CASE("any program: C++ shows its comparisons with their values")
{
    Student student(R"(#include "ccc_win.h"
#define ODD(number) number & 1
int ccc_win_main()
{
    double x = cwin.get_double("x?");
    if (ODD(4) == 0) { // it means 4 & (1 == 0), and brackets round a side would change that
        cwin << Point(0, 0);
    }
    if (x * 2 >= 10 && x < 6) {
        cwin << Circle(Point(x, 0), 1);
    }
    return 0;
}
)",
                    "main.cpp");
    student.app.type("7.5");
    student.app.press(ImGuiKey_Enter);
    CHECK(student.app.sees("15 >= 10  yes"));
    CHECK(student.app.sees("7.5 < 6  no"));
    CHECK(student.shapes().empty());
    CHECK(student.session().assignment() == nullptr);
}

TEST_CASE("a program: its canvas grows with the window, and a click still lands on its pixel")
{
    Student student(a_dart_board);
    ImGui::GetIO().DisplaySize = {1920, 1080};
    student.app.settle();
    CHECK(student.app.bench.frame.canvas_size == 800);
    CHECK(student.app.bench.program()->painter.painted().value().pixels->width == 800);
    student.app.click(student.on_screen({137, 61}));
    CHECK(student.app.sees("at 137.0 61.0"));
    CHECK(student.app.is_whole("console"));
}

TEST_CASE("a program: a long error is shown whole")
{
    Student student(a_dart_board + "    int('a long story, ' * 12)\n");
    ImGui::GetIO().DisplaySize = {1024, 768};
    student.app.settle();
    student.app.click(student.on_screen({140, 100}));
    REQUIRE(student.app.sees("Error at line 7"));
    for (const ImGuiWindow* region : ImGui::GetCurrentContext()->Windows) {
        CHECK_MESSAGE(!(region->Active && region->ScrollbarY), std::string(region->Name));
    }
}

TEST_CASE("any program: a drawing whose counter never changes is told so")
{
    Student student("import turtle\ni = 0\nwhile i < 4:\n    turtle.forward(50)\n"
                    "    turtle.left(90)\n");
    CHECK(student.app.sees("No line in the loop on line 3 gives i a new value"));
}

TEST_CASE("any program: a clicker winds it back, and presenting offers no copy to save")
{
    Driver app("");
    app.click("tree.py");
    REQUIRE(app.has("Save a copy..."));
    app.press(ImGuiKey_F5);
    CHECK_FALSE(app.has("Save a copy..."));
    const Playback& playback = app.bench.program()->session.live.playback();
    app.press(ImGuiKey_PageUp);
    app.press(ImGuiKey_PageUp);
    CHECK(playback.cursor() == playback.last_step() - 2);
    app.press(ImGuiKey_PageDown);
    CHECK(playback.cursor() == playback.last_step() - 1);
}

TEST_CASE("any program: a turtle's circle and its fill are described as what they look like")
{
    Student student(
        "from turtle import *\nsetup(500, 500)\nbegin_fill()\nfor side in range(4):\n"
        "    forward(80)\n    right(90)\nend_fill()\ncircle(50)\ncircle(100, steps=3)\n");
    student.app.move_to(student.on_screen({40, -40}));
    CHECK(student.app.sees("A polygon through 4 points."));
    student.app.move_to(student.on_screen({0, 100}));
    CHECK(student.app.sees("A ring round (0, 50)."));
    student.app.move_to(student.on_screen({0, 150}));
    CHECK(student.app.sees("A closed line through 3 points."));
}

TEST_SUITE_END();

} // namespace hitlab::tests
