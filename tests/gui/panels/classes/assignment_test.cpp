// Assignment files in the window.

#include "catalog.h"
#include "core/model/open_assignment.h"
#include "gui/student.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

std::string polygon_model()
{
    return read_file(HITLAB_FIXTURES "/models/polygon.py");
}

void enter_the_path(Driver& app, const Path& path)
{
    app.type(name_of(path));
    app.press(ImGuiKey_Enter);
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("an assignment: an example shows what is expected, and tests the next program alone")
{
    const Scratch scratch;
    Driver app("");
    app.click("polygon");
    CHECK(app.has("expected picture"));
    app.click("3; 200");
    CHECK(app.sees("Perimeter: 600.0"));

    const Path path = path_of(
        scratch.write("mine.py", changed(polygon_model(), "range(sides)", "range(sides - 1)")));
    gui::open_path(app.bench, path);
    app.settle();
    CHECK(app.sees("mine.py: 2 passed, 1 failed."));
    CHECK(app.sees("Purple marks missing ink. The pale"));
    CHECK(app.bench.program()->review()->layers->under.size() == 5);
    app.click("7; 92.5");
    CHECK(app.bench.program()->review()->layers->under.size() == 7);

    gui::open_path(app.bench, path_of(scratch.write("other.py", "print(1)")));
    app.settle();
    CHECK(app.bench.program()->session.assignment() == nullptr);
    app.bench.recent = parse_recent(to_toml(app.bench.recent)); // as at the next start
    gui::open_path(app.bench, path);
    app.settle();
    CHECK(app.sees("mine.py: 2 passed, 1 failed."));
    app.choose("File", "Close the assignment");
    CHECK(app.bench.program()->session.assignment() == nullptr);
    CHECK(app.bench.recent.front().assignment_file.empty());
}

TEST_CASE(
    "an assignment: reading one changes no other program's, and a program leads back to its own")
{
    const Scratch scratch;
    const Path path =
        path_of(scratch.write("mine.py", changed(polygon_model(), "360 / sides", "72")));
    Driver app("");
    for (const char* example : {"polygon", "house"}) {
        app.click(example);
        app.click("Home");
        gui::open_path(app.bench, path);
        app.settle();
        CHECK(app.bench.program()->session.assignment()->title == "A polygon");
        app.click("Home");
    }
    app.click("mine.py");
    app.click("5; 120");
    CHECK(app.sees("Right for these inputs"));
    app.click("Read it");
    CHECK(app.sees("It must printPerimeter: 600.0"));
}

TEST_CASE("an assignment: dropped on an empty file it shows the picture, and can stop at the hint")
{
    Student student("");
    const std::string text =
        "show_changes = false\n" + std::string(example_assignments().back().text);
    gui::open_path(student.app.bench, path_of(student.scratch.write("lab.toml", text)));
    student.app.settle();
    CHECK(student.app.bench.program()->picture()->shapes.size() == 5);

    student.app.bench.looks_for_causes = true;
    student.save(changed(polygon_model(), "sides * length", "sides + length"));
    student.app.click("Give me a hint");
    CHECK(student.app.sees("Hint: "));
    CHECK_FALSE(student.app.has("Show the change"));
}

TEST_CASE("an assignment: each play of a model can be added as a case")
{
    Student student(read_file(HITLAB_FIXTURES "/models/circle.py"), "model.py");
    Driver& app = student.app;
    const Path file = student.scratch.path("lab.toml");
    for (const double x : {100, 200, 200}) {
        app.press(ImGuiKey_R, ImGuiMod_Ctrl);
        app.click(student.on_screen({x, 100}));
        app.click(student.on_screen({x + 40, 100}));
        app.choose("File", "Add as a case...");
        enter_the_path(app, file);
    }
    CHECK(app.sees("lab.toml has the case with click 200 100; click 240 100 already"));
    const Model model = open_assignment(name_of(file), all_games())->file.model.value();
    REQUIRE(model.cases.size() == 2);
    CHECK(model.cases[0].inputs == std::vector<std::string>{"click 100 100", "click 140 100"});
    CHECK(model.cases[1].results.printed.at(0).text == "Radius: 40.0");
}

TEST_CASE("an assignment: a game is saved as one, with its settings")
{
    const Scratch scratch;
    Driver app("game = 'numbers'\n[settings]\ncount = 7");
    app.choose("File", "Save as an assignment...");
    enter_the_path(app, scratch.path("lab.toml"));
    gui::open_path(app.bench, scratch.path("lab.toml"));
    app.settle();
    CHECK(app.bench.page() == gui::Page::assignment);
    CHECK(app.sees("Count: 7"));
}

TEST_CASE("an assignment: its game can be played with its values")
{
    const Scratch scratch;
    Driver app("");
    gui::open_path(app.bench, path_of(scratch.write(
                                  "lab.toml",
                                  "game = 'target'\n[assignment]\n[settings]\nforce_factor = 25")));
    app.settle();
    app.click("Play it with these settings");
    CHECK(app.bench.page() == gui::Page::game);
    CHECK(app.bench.game().id == "target");
    CHECK(app.setting("force_factor") == 25);
    CHECK(app.sees("The settings on screen differ"));
    CHECK(app.bench.waiting_assignment() != nullptr);
}

TEST_SUITE_END();
