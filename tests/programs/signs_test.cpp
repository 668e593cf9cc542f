// Which programs are taken for an assignment.

#include "core/programs/program_files.h"
#include "core/testing/signs.h"
#include "programs/programs.h"
#include "support/scratch.h"

namespace hitlab::tests {
namespace {

bool has_a_sign(const std::string& source, const char* name = "mine.py")
{
    const Scratch scratch;
    const CancelFlag cancel = false;
    const Program program = open_program(path_of(scratch.write(name, source)), all_games());
    const std::unique_ptr<Runner> runner = runner_for(program, cancel);
    return shows_a_sign(program, *runner, runner->run_one({}));
}

std::string square_at(const std::string& corner, int side)
{
    return "import turtle\nturtle.penup()\nturtle.goto(" + corner +
           ")\nturtle.pendown()\nfor side in range(4):\n    turtle.forward(" +
           std::to_string(side) + ")\n    turtle.left(90)\n";
}

} // namespace

TEST_SUITE_BEGIN("programs");

TEST_CASE("signs of a program: the target's square or its two questions, and nothing like them")
{
    CHECK(has_a_sign(square_at("100, 250", 25)));
    CHECK(has_a_sign(square_at("-80, 40", 50) + "input('Kulma? ')\n"));
    CHECK(has_a_sign("import turtle\ninput('Angle? ')\ninput('Force? ')\n"));
    CHECK(has_a_sign("input('Name? ')\n" + square_at("100, 250", 25) + "input('Kulma? ')\n"));

    CHECK_FALSE(has_a_sign(square_at("0, 0", 25)));
    CHECK_FALSE(has_a_sign(square_at("100, 100", 200)));
    CHECK_FALSE(has_a_sign("at = int(input())\n" + square_at("at, at", 25) + "input('More? ')\n"));
    CHECK_FALSE(has_a_sign(square_at("100, 100", 50) + "turtle.goto(125, 190)\n")); // a house
    CHECK_FALSE(has_a_sign(R"(import turtle
angle = float(input("Angle? "))
turtle.speed(int(float(input("Speed? "))))
for side in range(20):
    turtle.forward(side * 5)
    turtle.left(angle)
)"));
}

TEST_CASE("signs of a program: the words or the title of the numbers game")
{
    const std::string start = "from graphics import *\n";
    CHECK(has_a_sign(start + "GraphWin('Project 4')\n"));
    CHECK(has_a_sign(start + "Text(Point(1, 1), 'CLICK TO START!').draw(GraphWin())\n"));
    CHECK_FALSE(has_a_sign(start + "Text(Point(1, 1), 'Click on five points').draw(GraphWin())\n"));
}

TEST_CASE("signs of a program: C++ that asks for a direction, and not for a radius")
{
    const auto asking = [](const std::string& prompt) {
        return "#include \"ccc_win.h\"\nint ccc_win_main() { cwin << Circle(Point(0, 0), "
               "cwin.get_int(\"" +
               prompt + "\")); return 0; }\n";
    };
    CHECK(has_a_sign(asking("Which direction?"), "main.cpp"));
    CHECK_FALSE(has_a_sign(asking("Radius?"), "main.cpp"));
}

TEST_CASE("signs of a program: with none, one row says so, unless --game is given")
{
    const Scratch scratch;
    const std::string house = scratch.write(
        "house.py", "from graphics import *\nwin = GraphWin()\nwin.getMouse().draw(win)\n");
    const Tested tested = test_one({house});
    CHECK(tested.with_status("fail") == "runs");
    CHECK(tested.with_status("pass").empty());
    CHECK(tested.with_status("unclear").empty());
    CHECK(run_hitlab({"test", house}).says("hitlab run "));
    CHECK(run_hitlab({"test", house}).status == 1);
    CHECK(test_one({house, "--game", "numbers"}).test("window").at("status") == "fail");
}

TEST_CASE("signs of a program: nor is another exercise tested that asks for something first")
{
    const Scratch scratch;
    for (const std::string& program :
         {scratch.write("chart.py", "from graphics import *\nfloat(input())\nGraphWin()\n"),
          scratch.write("main.cpp",
                        "#include \"ccc_win.h\"\n"
                        "int ccc_win_main() { cwin << cwin.get_mouse(); return 0; }\n")}) {
        INFO(program);
        CHECK(test_one({program}).with_status("fail") == "runs");
        CHECK(run_hitlab({"test", program}).says("hitlab run "));
    }
}

TEST_SUITE_END();

} // namespace hitlab::tests
