// `hitlab run`. The expected values follow from the libraries' manuals.

#include "cli/ran.h"
#include "core/pictures/pixels.h"
#include "core/programs/examples.h"
#include "support/picture.h"

namespace hitlab::tests {

TEST_SUITE_BEGIN("programs");

TEST_CASE("run a program: a turtle leaves a line for each move, with its colour, width and line")
{
    const Ran ran(R"(import turtle
turtle.title("Star")
turtle.bgcolor("light blue")
turtle.color("red", "yellow")
turtle.pensize(3)
turtle.begin_fill()
turtle.forward(200)
turtle.goto(0, 50)
turtle.end_fill()
turtle.penup()
turtle.home()
turtle.dot(20, "blue")
turtle.pendown()
turtle.circle(30)
turtle.write("Hi")
print("Done")
turtle.done()
)");
    CHECK(ran.output.status == 0);
    CHECK(ran["library"] == "turtle");
    CHECK(ran["ending"] == "finished");
    CHECK(ran["error"].is_null());
    CHECK(ran["window"] ==
          R"({"title": "Star", "width": 800, "height": 800, "background": "#add8e6"})"_json);
    CHECK(ran["console"] == R"([{"line": 16, "text": "Done"}])"_json);
    REQUIRE(ran["shapes"].size() == 6);
    CHECK(ran.shape(0)["form"] == "polygon"); // a fill lies under its outline
    CHECK(ran.shape(0)["fill"] == "#ffff00");
    CHECK(ran.shape(1) == R"({"form": "line", "points": [[0, 0], [200, 0]], "colour": "#ff0000",
                              "fill": null, "width": 3, "line": 7})"_json);
    CHECK(ran.shape(3)["form"] == "circle");
    CHECK(ran.shape(3)["radius"] == 10);
    CHECK(ran.shape(4)["points"].size() > 10);
    CHECK(ran.shape(5)["text"] == "Hi");
}

TEST_CASE("run a program: each line of input is an answer, a click, a key or words for an Entry")
{
    const Ran ran(a_graphics_window + R"(win.setCoords(0, 0, 20, 10)
name = input("Name? ")
box = Entry(Point(10, 5), 8)
box.draw(win)
click = win.getMouse()
print(name, round(click.getX()), round(click.getY()), box.getText(), win.getKey())
win.getMouse()
)",
                  "Ann\ntype 12 5\nclick 4 8\nkey Up\n");
    CHECK(ran.console() == "Name? Ann\nAnn 4 8 12 5 Up\n");
    CHECK(ran["ending"] == "waiting");
    CHECK(ran.output.status == 0);
}

TEST_CASE("run a program: a right program meets no error that is Hitlab's own")
{
    for (const char* line :
         {"import graphics; graphics.__version__", "os.get_terminal_size().columns",
          "down = lambda n: n and down(n - 1); down(990)",
          "Entry(Point(5, 5), 3).draw(win).entry.config(show='*')",
          "Image(Point(5, 5), 3, 3).img.zoom(2)"}) {
        INFO(line);
        CHECK(Ran(a_graphics_window + line + "\n")["ending"] != "error");
    }
}

TEST_CASE("run a program: a shape at infinity is left out with a note, and the rest is drawn")
{
    const Ran python(a_graphics_window + "for y in (1, 1e999, 2):\n    Point(1, y).draw(win)\n");
    const Ran cpp(R"(#include "ccc_win.h"
int ccc_win_main()
{
    for (double x = -1; x <= 1; ++x) { cwin << Point(x, 1 / x); }
    return 0;
}
)",
                  "", {}, "main.cpp");
    for (const Ran* ran : {&python, &cpp}) {
        CHECK((*ran)["ending"] == "finished");
        CHECK((*ran)["shapes"].size() == 2);
        CHECK((*ran)["notes"].dump().find("Line 4") != std::string::npos);
    }
}

TEST_CASE("run a program: an error keeps what was drawn, and has the library's own words")
{
    const Ran turtle("import turtle\nturtle.forward(5)\nturtle.color('gren')\n");
    CHECK(turtle.output.status == 1);
    CHECK(turtle["ending"] == "error");
    CHECK(turtle["error"]["line"] == 3);
    CHECK(turtle["error"]["message"] == "TurtleGraphicsError: bad color string: gren");
    CHECK(turtle["shapes"].size() == 1);

    const Ran twice(a_graphics_window + "dot = Point(1, 1)\ndot.draw(win)\ndot.draw(win)\n");
    CHECK(twice["error"]["message"] == "GraphicsError: Object currently drawn");
    const Ran colour(a_graphics_window + "win.setBackground('gren')\n");
    CHECK(colour["error"]["message"] == "TclError: unknown color name \"gren\"");
}

TEST_CASE("run a program: what Hitlab lacks is unsupported, and no error of the program's")
{
    for (const std::string& source :
         {a_graphics_window + "GraphWin()\n", std::string("import tkinter\ntkinter.Tk()\n")}) {
        const Ran ran(source);
        CHECK(ran["ending"] == "unsupported");
        CHECK(ran.output.status == 1);
    }
}

TEST_CASE("run a program: too many shapes end it, with their line")
{
    // It lets Hitlab catch up now and then, since Wine cannot write to a connection that is full.
    const Ran ran(a_graphics_window + R"(while True:
    for x in range(5000): win.plot(1, 1)
    win.checkMouse()
)");
    CHECK_MESSAGE(ran["ending"] == "limit", ran["error"].dump());
    CHECK(ran["error"]["line"] == 4);
    CHECK(ran["shapes"].size() == 200'000);
}

TEST_CASE("run a program: a broken connection to Hitlab is not the program's error")
{
    const Ran ran(a_graphics_window + R"(import os, sys
os.dup2(os.open(os.devnull, os.O_RDONLY), sys.modules["recorder"].run.player.wire.outgoing.fileno())
for x in range(1000):
    win.plot(x, 1)
)");
    CHECK(ran["ending"] == "unsupported");
    CHECK(ran["error"]["message"] == "Hitlab lost its connection to the program");
}

TEST_CASE("run a program: it reads files and pictures beside it, and writes nothing there" *
          needs_pictures())
{
    const Scratch folder;
    folder.write("sizes.txt", "7\n");
    folder.write("red.png", as_png({2, 2, std::vector<std::uint32_t>(4, 0xFFFF0000)}));
    const std::string program = folder.write("mine.py", a_graphics_window + R"(
win.setBackground("blue")
Image(Point(50, 20), "red.png").draw(win)
open("out.txt", "w").write("x")
print(open("sizes.txt").read().strip(), open("out.txt").read())
open("sizes.txt", "a").write("8")
)");
    const Scratch elsewhere;
    const Output output = run_hitlab({"run", program, "-o", name_of(elsewhere.path("a.png"))});
    CHECK(output.out == "7 x\n");
    CHECK(folder.file_count() == 3);
    CHECK(read_file(folder.path("sizes.txt")) == "7\n");

    const Picture picture(read_file(elsewhere.path("a.png")));
    REQUIRE(picture.width == 200);
    REQUIRE(picture.height == 100);
    CHECK(picture.at(50, 20) == 0xFF0000);
    CHECK(picture.at(53, 20) == 0x0000FF);
}

TEST_CASE("run a program: it finds its files by any path, and can rename and remove the copies")
{
    const Scratch folder;
    std::filesystem::create_directories(folder.path("data"));
    std::filesystem::create_directories(folder.path("code/levels"));
    folder.write("data/up.txt", "up");
    folder.write("code/levels/one.txt", "one");
    folder.write("code/old.txt", "old");
    folder.write("code/junk.txt", "");
    folder.write("code/new.txt", "to be replaced");
    const std::string program = folder.write("code/mine.py", R"(import os, pathlib
os.replace("old.txt", "new.txt")
os.rename("levels", "stages")
os.remove("junk.txt")
open("../data/more.txt", "w").close()
print(pathlib.Path("../data/up.txt").read_text(), open("new.txt").read(), os.path.exists("junk.txt"))
os.chdir("stages")
print(os.access("one.txt", os.R_OK), open("one.txt").read())
)");
    CHECK(run_hitlab({"run", program}).out == "up old False\nTrue one\n");
    CHECK(std::filesystem::exists(folder.path("code/old.txt")));
    CHECK(std::filesystem::exists(folder.path("code/junk.txt")));
    CHECK_FALSE(std::filesystem::exists(folder.path("data/more.txt")));
}

TEST_CASE("run a program: its tabs stay, its colour codes go, and a return starts the line again")
{
    const Scratch folder;
    const std::string program =
        folder.write("mine.py", R"(print("a\tb \x1b[1;31mred\x1b[0m"); print("10%\r100%"))");
    CHECK(run_hitlab({"run", program}).out == "a\tb red\n100%\n");
}

TEST_CASE("run a program: a bad line of input still leaves the picture so far" * needs_pictures())
{
    const Scratch folder;
    const std::string program = folder.write("mine.py", a_graphics_window + "win.getMouse()\n");
    const Path picture = folder.path("a.png");
    CHECK(run_hitlab({"run", program, "-o", name_of(picture)}, "click 500 1\n").status == 2);
    CHECK(std::filesystem::exists(picture));

    const Ran polling(a_graphics_window + "while True:\n    win.checkMouse()\n", "click 500 1\n");
    CHECK(polling.output.says("outside"));
}

TEST_CASE("run a program: bad input names its line, and text cannot steer the terminal")
{
    const Scratch folder;
    const std::string program =
        folder.write("mine.py", a_graphics_window + "print('\\x1b[2J')\nwin.getMouse()\n");
    const Output output = run_hitlab({"run", program}, "clack 1 2\n");
    CHECK(output.status == 2);
    CHECK(output.says("line 1 of the input"));
    CHECK_FALSE(output.says("\x1b"));
    CHECK(run_hitlab({"run", name_of(folder.path("none.py"))}).status == 2);
}

TEST_CASE("run a program: C++ asks, sleeps with no include, and draws")
{
    const Ran ran(R"(#include "ccc_win.h"
int ccc_win_main()
{
    double radius = cwin.get_double("Radius?");
    Point centre = cwin.get_mouse("Where?");
    Sleep(500);
    cwin << Circle(centre, radius);
    return 0;
}
)",
                  "2.5\nclick 4 -2\n", {}, "main.cpp");
    CHECK(ran["ending"] == "finished");
    REQUIRE(ran["shapes"].size() == 1);
    CHECK(ran.shape(0)["points"] == R"([[4, -2]])"_json);
    CHECK(ran.shape(0)["radius"] == 2.5);
    CHECK(ran.shape(0)["line"] == 7);
}

TEST_CASE("run a program: C++ in UTF-16 is told how to save, and a stray zero byte does no harm")
{
    const std::string source = "#include \"ccc_win.h\"\nint ccc_win_main() { return 0; } // ";
    std::string wide = "\xFF\xFE";
    for (const char letter : source) {
        wide += {letter, '\0'};
    }
    const Ran in_utf16(wide, "", {}, "main.cpp");
    CHECK(in_utf16["ending"] == "unsupported");
    CHECK(in_utf16["error"]["message"].get<std::string>().ends_with("Save it as UTF-8"));
    CHECK(Ran(source + '\0' + "#" + '\0', "", {}, "main.cpp")["ending"] == "finished");
}

TEST_CASE("run a program: each example draws something and has no problem")
{
    REQUIRE(example_programs().size() == 5);
    for (const ExampleProgram& example : example_programs()) {
        INFO(example.name);
        const Ran ran(std::string(example.source), example.name.ends_with(".cpp") ? "6\n" : "",
                      {"--seconds", "1"}, std::string(example.name));
        CHECK(ran.output.status == 0);
        CHECK(!ran["shapes"].empty());
    }
}

TEST_SUITE_END();

} // namespace hitlab::tests
