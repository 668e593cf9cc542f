// Time and chance, as a program meets them in `hitlab run`.

#include "cli/ran.h"

namespace hitlab::tests {

TEST_SUITE_BEGIN("programs");

TEST_CASE("run a program: handlers and timers run on its clock")
{
    const std::string source = R"(import time, turtle
start = time.time()
def tick():
    print("tick", round(time.time() - start, 2))
    turtle.ontimer(tick, 400)
turtle.onkey(lambda: turtle.forward(10), "Up")
turtle.onscreenclick(lambda x, y: print(x, y))
turtle.listen()
turtle.ontimer(tick, 400)
turtle.done()
)";
    const Ran ran(source, "wait 0.5\nkey Up\nclick 30 -40\n", {"--seconds", "0.5"});
    CHECK(ran.console() == "tick 0.4\n30.0 -40.0\ntick 0.8\n");
    CHECK(ran["ending"] == "running");
    CHECK(ran.shape(0)["points"] == R"([[0, 0], [10, 0]])"_json);
}

TEST_CASE("run a program: a sleep, a rate and a repeated poll each move the clock")
{
    const auto moved_in_a_second = [](const std::string& pause) {
        const Ran ran(a_graphics_window + "import time\nball = Circle(Point(0, 0), 5).draw(win)\n" +
                          "while True:\n    " + pause + "\n    ball.move(1, 0)\n",
                      "", {"--seconds", "1.005"});
        CHECK(ran["ending"] == "running");
        CHECK(ran.shape(0)["line"] == 4);
        return ran.shape(0)["points"][0][0].get<double>();
    };
    CHECK(moved_in_a_second("time.sleep(0.25)") == 4);
    CHECK(moved_in_a_second("update(20)") == doctest::Approx(20).epsilon(0.06));
    CHECK(moved_in_a_second("win.checkMouse()") == doctest::Approx(100).epsilon(0.02));
}

TEST_CASE("run a program: a turtle that races the clock moves at its own speed")
{
    const Ran race(R"(import time, turtle
end, moves = time.time() + 3, 0
while time.time() < end:
    turtle.forward(1)
    moves += 1
print(moves)
)");
    CHECK(std::stoi(race.console()) == doctest::Approx(300).epsilon(0.1)); // 10 ms for each

    const Ran drawing(R"(import time, turtle
start = time.time()
for stroke in range(300):
    turtle.forward(1)
while time.time() < start + 1:
    pass
print(round(time.time() - start))
)");
    CHECK(drawing.console() == "1\n");
}

TEST_CASE("run a program: a while loop that keys can steer takes its time, and a drawing does not")
{
    const std::string keys = R"(import time, turtle
start = time.time()
turtle.onkey(lambda: turtle.left(90), "Left")
turtle.listen()
)";
    const Ran game(keys + R"(while abs(turtle.xcor()) < 300 and abs(turtle.ycor()) < 300:
    turtle.forward(2)
print(round(turtle.ycor()))
)",
                   "wait 0.5\nkey Left\n");
    CHECK(game.console() == "300\n");
    for (const char* drawing :
         {"for stroke in range(300):\n    turtle.forward(1)\n",
          "left = 300\nwhile left > 0:\n    turtle.forward(1)\n    left = left - 1\n",
          "while turtle.xcor() < 1:\n    input()\n    [turtle.forward(1) for _ in range(99)]\n"}) {
        INFO(drawing);
        const Ran ran(keys + drawing + "print('took', round(time.time() - start, 2))\n", "\n");
        CHECK(ran.console().ends_with("took 0.0\n"));
    }
}

TEST_CASE("run a program: as in Tk, a timer with no function sleeps and a deleted turtle is deaf")
{
    const Ran timer(R"(import time, turtle
start = time.time()
turtle.ontimer(print("now"), 200)
print(round(time.time() - start, 1))
turtle.done()
)");
    CHECK(timer.console() == "now\n0.2\n");
    CHECK(timer["ending"] == "finished");

    const Ran menu(R"(import turtle
button = turtle.Turtle("square")
button.onclick(lambda x, y: (print("play"), turtle.Screen().clear()))
turtle.done()
)",
                   "click 0 0\nclick 0 0\n");
    CHECK(menu.console() == "play\n");
}

TEST_CASE("run a program: one that reads the date is told that it is not today's")
{
    const Ran date("import time\nprint(time.asctime() == time.ctime())\n");
    CHECK(date.console() == "True\n");
    CHECK(date["notes"].dump().find("not today's") != std::string::npos);
    CHECK(Ran("import time\ntime.time()\n")["notes"].empty());
}

TEST_CASE("run a program: C++ that clears its window again and again is an animation")
{
    const Ran ran(R"(#include "ccc_win.h"
int ccc_win_main()
{
    for (int x = 0; x < 500; ++x) { cwin.clear(); cwin << Point(x, 0); }
    return 0;
}
)",
                  "", {"--seconds", "1.005"}, "main.cpp");
    CHECK(ran["ending"] == "running");
    CHECK(ran.shape(0)["points"][0][0] == 100);
}

TEST_CASE("run a program: the seed decides its chance, unless it has a seed of its own")
{
    const std::string chance = "import random\nprint(random.random())\n";
    CHECK(Ran(chance, "", {"--seed", "2"}).console() == Ran(chance, "", {"--seed", "2"}).console());
    CHECK(Ran(chance, "", {"--seed", "2"}).console() != Ran(chance, "", {"--seed", "3"}).console());
    CHECK(Ran(chance, "", {"--seed", "0"}).console().starts_with("0."));
    const Ran own("import random\nrandom.seed(42)\nprint(random.random())\n");
    CHECK(own.console() == "0.6394267984578837\n"); // as in any Python 3
    CHECK(own["window"].is_null());
}

TEST_SUITE_END();

} // namespace hitlab::tests
