// Students' programs against an instructor's assignment file.

#include "core/model/open_assignment.h"
#include "klunk/testing/terms.h"
#include "programs/programs.h"
#include "support/scratch.h"

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::string spanish_file = HITLAB_FIXTURES "/assignments/game-format-1.toml";

std::string reworded(std::string text,
                     const std::vector<std::pair<std::string, std::string>>& changes)
{
    for (const auto& [old, replacement] : changes) {
        REQUIRE(text.find(old) != std::string::npos);
        text.replace(text.find(old), old.size(), replacement);
    }
    return text;
}

std::string spanish_numbers()
{
    return reworded(read_file(fixture("plain/numbers_game.py")),
                    {{R"("Project4", 500, 500)", R"("Práctica", 400, 300)"},
                     {"250, 20", "200, 20"},
                     {"Click to start", "HAZ CLIC PARA EMPEZAR"},
                     {"Click numbers in increasing order", "PULSA LOS NÚMEROS EN ORDEN"},
                     {"Good (remaining", "Correcto (quedan"},
                     {"Oops (remaining", "Incorrecto (quedan"},
                     {"Clear", "Terminado"},
                     {"20, 480", "20, 380"},
                     {"20, 480", "20, 280"},
                     {", 10)", ", 8)"}});
}

// An instructor with a model, and students' programs for it.
struct Lab {
    explicit Lab(const std::string& model, std::vector<std::string> flags = {})
    {
        flags.insert(flags.begin(), {"assign", scratch.write("model.py", model), "-o", file});
        assigned = run_hitlab(flags);
    }

    std::vector<Tested> test(const std::vector<std::string>& sources,
                             std::vector<std::string> flags = {}) const
    {
        flags.insert(flags.end(), {"--assignment", file});
        for (const std::string& source : sources) {
            flags.push_back(scratch.write("p" + std::to_string(flags.size()) + ".py", source));
        }
        return test_all(flags);
    }

    Scratch scratch;
    std::string file = name_of(scratch.path("lab.toml"));
    Output assigned;
};

} // namespace

TEST_SUITE_BEGIN("programs");

TEST_CASE("an assignment file: numbers in Spanish in a smaller window, with points")
{
    const Scratch scratch;
    const std::vector<Tested> tested = test_all(
        {"--assignment", spanish_file, scratch.write("right.py", spanish_numbers()),
         scratch.write("one_word.py", reworded(spanish_numbers(), {{"Correcto", "Incorrecto"}})),
         scratch.write("too_low.py", reworded(spanish_numbers(), {{"20, 280", "20, 380"}})),
         fixture("plain/numbers_game.py")});
    CHECK(tested[0].status() == "pass");
    CHECK(tested[0].json.at("points") == 3.5);
    CHECK(tested[1].with_status("fail") == "messages");
    CHECK(tested[1].test("messages").at("expected") == "Correcto (quedan:7)");
    CHECK(tested[2].with_status("fail") == "margin");
    CHECK(tested[2].test("margin").at("expected") == "x from 20 to 380 and y from 20 to 280");
    CHECK(tested[3].test("window").at("expected") == "400 x 300, titled \"Práctica\"");
    CHECK(tested[3].test("start").at("title") == "It says Haz clic para empezar, and waits");
}

TEST_CASE("an assignment file: it can stop at the hint, and the command to see it names the file")
{
    const Scratch scratch;
    const std::string program =
        scratch.write("mine.py", reworded(spanish_numbers(), {{"400, 300", "400, 400"}}));
    const Output output = run_hitlab({"test", program, "--assignment", spanish_file, "--changes"});
    CHECK(output.says("A small change on line 5"));
    CHECK(output.says("stops at the hint"));
    CHECK_FALSE(output.says("GraphWin"));
    CHECK(output.says("game-format-1.toml"));
    CHECK_FALSE(output.says("--set"));
}

TEST_CASE("an assignment file: bonk, in 12 to 16 moves" * doctest::test_suite("compiled"))
{
    const Scratch scratch;
    const std::string file = scratch.write(
        "a.toml",
        "game = 'klunk'\n[assignment]\nmessage = 'Bonk!'\nfewest_moves = 12\nmost_moves = 16");
    const std::string right = reworded(read_file(fixture("plain/klunk.cpp")),
                                       {{"klunk!", "bonk!"}, {"STEP = 3", "STEP = 2"}});
    const std::vector<Tested> tested = test_all(
        {"--assignment", file, scratch.write("right.cpp", right), fixture("plain/klunk.cpp")});
    CHECK(tested[0].status() == "pass");
    CHECK(tested[1].with_status("fail") == "message,crossing");
    CHECK(tested[1].test("crossing").at("title") == "Edge to edge takes 12 to 16 moves");
    CHECK(tested[1].test("message").at("expected") == "Bonk!");
}

TEST_CASE("an assignment file: a short message is not found inside another word")
{
    const klunk::Terms terms(Demands{.terms = {{"message", std::string("Ow!")}}});
    CHECK(terms.is_said_in("OW !"));
    CHECK(terms.is_named_in("ow"));
    CHECK_FALSE(terms.is_named_in("up, down, left, right"));
    CHECK(
        klunk::Terms(Demands{.terms = {{"message", std::string("Don’t!")}}}).is_said_in("Don't!"));
}

TEST_CASE("a model: the fixture of format 1 and each example pass their own programs" *
          needs_pictures())
{
    CHECK(test_one({HITLAB_FIXTURES "/assignments/every_form.py", "--assignment",
                    HITLAB_FIXTURES "/assignments/model-format-1.toml"})
              .status() == "pass");
    CHECK(example_assignments().size() == 3);
    for (const ExampleAssignment& example : example_assignments()) {
        CHECK(test_one(
                  {HITLAB_FIXTURES "/models/" + example.name + ".py", "--assignment", example.id})
                  .status() == "pass");
    }
}

TEST_CASE("a model: its file holds no source, and its prompts and its last click are free")
{
    const std::string window = "from graphics import *\nwin = GraphWin()\n";
    const std::string work = "Circle(win.getMouse(), size).draw(win)\nprint('Twice:', 2 * size)\n";
    const Lab lab(window + "print('Size')\nsize = int(input())  # a secret\n" + work +
                      "win.getMouse()\n",
                  {"--case", "20; click 50 60; click 1 1", "--case", "7;click 90 90"});
    CHECK(lab.assigned.says(
        "With 7; click 90 90, it draws 1 shape and prints 1 line, besides 1 prompt."));
    CHECK(read_file(lab.file).find("secret") == std::string::npos);
    const std::string asks = window + "size = float(input('How large? '))\n";
    const std::vector<Tested> tested = lab.test(
        {asks + work,
         asks + work +
             "Text(Point(99, 9), 'Click to close').draw(win)\nwin.getMouse()\nwin.close()\n",
         window + "print('Type 1 number')\nsize = int(input())\n" + work + "input('Press Enter')\n",
         asks + work + "while win.checkKey() == '':\n    pass\n", window + "size = 20\n" + work,
         asks + "input('Colour? ')\nsize = input('Again? ')\ninput('And? ')\n",
         asks + reworded(work, {{"2 * size", "size + 20"}}),
         asks + "Circle(win.getMouse(), 20).draw(win)\nprint('Twice:', 2 * size)\n"});
    for (std::size_t right = 0; right < 4; ++right) {
        CHECK_MESSAGE(tested[right].status() == "pass", tested[right].json.dump());
    }
    CHECK(tested[4].test("runs").at("explanation") ==
          "With the inputs 20; click 50 60; click 1 1, line 4 waits for a click, and never takes "
          "\"20\".");
    CHECK(tested[5].with_status("fail") == "runs");
    CHECK(tested[5].with_status("skipped") == "draws,prints");
    CHECK(tested[6].with_status("fail") == "prints");
    CHECK(tested[6].test("prints").at("inputs") == std::vector{"7", "click 90 90"});
    CHECK(tested[7].with_status("fail") == "draws");
    CHECK(tested[7].test("draws").at("line") == 4);
}

TEST_CASE(
    "a model: a result before a question is no prompt, and a prompt of two lines is no result")
{
    const std::string model = "a = int(input())\nprint('You entered', a)\nb = int(input())\n"
                              "print('Center to finish line:', b)\n";
    const std::vector<Tested> tested =
        Lab(model, {"--case", "3; 4"})
            .test({"print('Welcome')\nprint('Enter 2 numbers')\n" +
                       reworded(model, {{"input()", "input('a: ')"}}),
                   reworded(model, {{"', a", "', 9"}}),
                   reworded(model, {{"print('Center", "# ('Center"}}), model + "finish()\n",
                   "print('Total 9')\n" + reworded(model, {{"input()", "input('a: ')"}})});
    CHECK(tested[0].status() == "pass");
    CHECK(tested[1].with_status("fail") == "prints");
    CHECK(tested[2].with_status("fail") == "prints");
    CHECK(
        tested[3]
            .test("runs")
            .at("explanation")
            .get<std::string>()
            .starts_with("With the inputs 3; 4, it gives the model's results, but then it stops"));
    CHECK(tested[4].with_status("fail") == "prints");
}

TEST_CASE("a model: what is printed once the window is closed counts too")
{
    const std::string turtle = "import turtle\nturtle.forward(50)\n";
    const std::string graphics = "from graphics import *\nwin = GraphWin()\n";
    const std::vector<std::pair<std::string, std::string>> ways{
        {turtle, "turtle.done()\n"},
        {turtle, "turtle.exitonclick()\n"},
        {turtle, "turtle.onscreenclick(lambda x, y: turtle.bye())\nturtle.done()\n"},
        {turtle, "input('Press Enter to close')\n"},
        {graphics, "while not win.checkMouse(): pass\n"},
        {graphics, "win.getMouse()\nwin.close()\ninput()\n"}};
    for (const auto& way : ways) {
        CAPTURE(way.second);
        const std::string closed = way.first + way.second;
        const std::string before = joined({way.first, "print(50)\n", way.second}, "");
        const std::string after = closed + "print(50)\n";
        const std::vector<Tested> tested = Lab(before).test({after, closed + "print(51)\n"});
        CHECK(tested[0].status() == "pass");
        CHECK(tested[1].test("prints").at("got") == "51");
        CHECK(Lab(after).test({before}).front().status() == "pass");
    }
    const std::vector<Tested> tested =
        Lab(turtle + "print(50)\n")
            .test({turtle + "print(50)\nturtle.done()\nturtle.forward(9)\nprint(9)\n",
                   "import turtle\nturtle.done()\nturtle.forward(50)\nprint(50)\n"});
    CHECK(tested[0].status() == "pass");
    CHECK(tested[1].with_status("fail") == "draws,prints");
    CHECK(Lab(graphics + "print(win.getMouse())\n").assigned.says("a click that the case lacks"));
}

TEST_CASE("a model: a result may stand on the line where the program waits to be closed")
{
    for (const Tested& each :
         Lab("print('Area:', 21)")
             .test({"input('Area: 21')", "input('Area: 21. Press Enter to exit.')"})) {
        CHECK(each.status() == "pass");
    }
}

TEST_CASE("a model: a click lands on the same pixel in a program with other coordinates")
{
    const std::string window = "from graphics import *\nwin = GraphWin('', 201, 201)\n";
    const std::string work = "Circle(win.getMouse(), 9).draw(win)\n";
    const Lab lab(window + work, {"--case", "click 20 180"});
    CHECK(lab.test({window + "win.setCoords(-100, -100, 100, 100)\n" + work}).front().status() ==
          "pass");
    CHECK(Lab(window + work, {"--case", "click 2 2"})
              .assigned.says("Some of it lies outside its window"));
    CHECK_FALSE(lab.assigned.says("outside"));
    CHECK(Lab(window + work + "win.setCoords(0, 0, 99, 99)\n", {"--case", "click 60 60"})
              .assigned.status == 0);
    CHECK(lab.test({reworded(window, {{"201, 201", "99, 99"}}) + work})
              .front()
              .test("runs")
              .at("explanation")
              .get<std::string>()
              .ends_with("that click is outside the program's window."));
    CHECK(lab.test({window + "win.getMouse()\n" + work}).front().test("draws").at("explanation") ==
          "This is not there yet. With the input click 20 180, it leaves no drawing in its window. "
          "Line 4 waits for a click, and no input is left for that.");
}

TEST_CASE("a model: the line to change is found, for a number and for a misspelt method")
{
    const std::string house = read_file(HITLAB_FIXTURES "/models/house.py");
    const Lab lab(house);
    const std::vector<Tested> tested = lab.test(
        {reworded(house, {{"-30, -150", "-40, -150"}}), reworded(house, {{"forward", "forwrd"}})},
        {"--changes"});
    CHECK(tested[0].test("draws").at("cause").at("new_line") ==
          R"(filled("brown", -30, -150, [60, 100, 60, 100]))");
    const nlohmann::json& misspelt = tested[1].test("runs");
    if (misspelt.dump().find("Did you mean") != std::string::npos) { // from Python 3.10
        CHECK(misspelt.at("cause").at("new_line") == "        pen.forward(length)");
    }
}

TEST_CASE("a model: one that cannot serve is refused with the reason, and nothing is written")
{
    const std::string chance =
        "import random, turtle\nturtle.color(random.choice(['red', 'blue']))\nturtle.forward(50)\n";
    const std::vector<std::pair<std::string, std::string>> models{
        {"print(1 / 0)", "stops at line 1: ZeroDivisionError"},
        {chance, "depend on the seed"},
        {"print(input('Name? '))", "it asks 'Name? '"},
        {"print('***')", "any program would pass"}};
    for (const auto& model : models) {
        const Lab lab(model.first);
        CHECK_MESSAGE(lab.assigned.says(model.second), lab.assigned.err);
        CHECK(lab.assigned.status == 2);
        CHECK(lab.scratch.file_count() == 1);
    }
    CHECK(Lab("print(1)", {"--case", "5"}).assigned.says("never takes the input '5'"));
    CHECK(Lab(chance, {"--free", "Color"}).assigned.status == 0);
}

TEST_CASE(
    "a model: making its file again keeps the instructor's edits, and no other file is replaced")
{
    const Lab lab("print(1)");
    write_file(lab.file, reworded(read_file(lab.file), {{"# prints = 1", "prints = 4"},
                                                        {"task = \"\"", "task = 'Say \"2\".'"}}));
    const std::vector<std::string> again{"assign", lab.scratch.write("model.py", "print(2)"), "-o",
                                         lab.file};
    CHECK(run_hitlab(again).status == 0);
    CHECK(lab.test({"print(2)"}).front().json.at("points") == 4);
    CHECK(open_assignment(lab.file, all_games())->file.task == "Say \"2\".");

    write_file(lab.file, "game = 'target'\n");
    CHECK(run_hitlab(again).says("has left it alone"));
    CHECK(read_file(lab.file) == "game = 'target'\n");
}

TEST_SUITE_END();
