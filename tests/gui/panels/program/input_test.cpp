// A program with no assignment, in the window: the clicks, keys and answers that it is given.

#include "gui/student.h"

#include <doctest/doctest.h>

namespace hitlab::tests {
namespace {

const std::string a_ball = R"(from graphics import *
win = GraphWin("Ball", 500, 500)
ball = Circle(Point(0, 100), 5).draw(win)
while True:
    if win.checkKey() == "comma":
        ball.move(0, 10)
    time.sleep(0.1)
    ball.move(1, 0)
)";

} // namespace

TEST_SUITE_BEGIN("gui");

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

TEST_SUITE_END();

} // namespace hitlab::tests
