// The line to change, the hint and the change, under a red row.

#include "gui/student.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

// It compiles nothing, and its tests are the quickest.
std::string with_a_wrong_title()
{
    const std::string source = read_file(HITLAB_FIXTURES "/programs/errors/misspelt_colour.py");
    return changed(changed(source, "ligth gray", "white"), "Project4", "Projct4");
}

std::string title_on_the_canvas(const Student& student)
{
    return student.app.bench.program()->so_far().drawing.window().value().title;
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("a red's cause: the line, then a hint, then the change on a copy, and it can be stopped")
{
    Student student(with_a_wrong_title(), "mine.py");
    Driver& app = student.app;
    app.bench.looks_for_causes = true;
    app.waits_for_tests = false;
    app.frame();
    app.frame();
    CHECK(app.sees("Looking for the line to change"));
    student.session().causes.cancel();
    app.waits_for_tests = true;
    app.settle();
    CHECK_FALSE(app.sees("A small change"));

    app.click("Look again");
    CHECK(app.sees("A small change on line 6 makes this pass."));
    CHECK_FALSE(app.sees("in quotes"));
    CHECK_FALSE(app.has("Show the change"));
    app.click("Give me a hint");
    CHECK(app.sees("in quotes"));
    CHECK(title_on_the_canvas(student) == "Projct4");

    app.click("Show the change");
    CHECK(app.sees("GraphWin(\"Project4\", 500, 500)"));
    CHECK(title_on_the_canvas(student) == "Project4");
    CHECK(read_file(student.path) == with_a_wrong_title());
    app.click("Back to my program");
    CHECK(title_on_the_canvas(student) == "Projct4");
}

TEST_CASE("an error in the window comes with its explanation, with no assignment too")
{
    const Student student("import turtle\nside = 100,\nturtle.forward(side / 2)\n");
    CHECK(student.app.sees("The comma at the end of line 2"));
}

TEST_SUITE_END();
