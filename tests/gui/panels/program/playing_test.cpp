// A program with no assignment, in the window: what it draws, and its timeline.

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

TEST_CASE("any program: in a recursion, it says that a comparison may be another call's")
{
    Student student(three_steps);
    CHECK(student.app.sees("120 > 50  yes"));
    CHECK_FALSE(student.app.sees("recursion"));

    student.save(R"(import turtle
def spiral(length):
    if length > 20:
        spiral(length - 60)
    turtle.forward(length)
spiral(140)
)");
    CHECK(student.app.sees("length = 140"));
    CHECK(student.app.sees("20 > 20  no"));
    CHECK(student.app.sees("In a recursion, a comparison may show another call's values."));
}

TEST_SUITE_END();

} // namespace hitlab::tests
