// Opening a program: its assignment, its button, and what is remembered of it.

#include "gui/platform/user_folder.h"
#include "gui/student.h"

#include <doctest/doctest.h>

namespace hitlab::tests {

TEST_SUITE_BEGIN("gui");

TEST_CASE("any program: an empty file waits for a save, and may then show a sign")
{
    Student student("");
    CHECK(student.app.sees("The file is empty"));
    const std::string start = "from graphics import *\nGraphWin('Project4', 500, 500)\n";
    student.save(start);
    CHECK(student.session().assignment()->id == "numbers");
    student.save("from graphics import *\nGraphWin(\n"); // which hides the sign
    CHECK(student.session().assignment() != nullptr);
    student.save(a_dart_board);
    CHECK(student.session().assignment() == nullptr);
}

TEST_CASE("any program: a menu gives it an assignment, which is remembered for its file")
{
    Student student(a_dart_board);
    Driver& app = student.app;
    app.click("Tests");
    app.click("assignment");
    app.click(app.area_of("No assignment").at(0.5F, 1.8F));
    REQUIRE(student.session().assignment() != nullptr);
    CHECK(app.has("test window"));

    app.click("Close my program");
    app.bench.recent = parse_recent(to_toml(app.bench.recent));
    app.click("Home");
    app.click("hit.py");
    CHECK(student.session().assignment()->id == "numbers");
}

TEST_CASE("any program: format 1 of the recent ones opens, and keeps another window's choices")
{
    const Scratch home;
    gui::UserFolder folder(home.folder());
    Student student(a_dart_board);
    home.write("programs.toml", "format = 1\n[[program]]\npath = '/a.py'\nassignment = 'none'\n"
                                "[[program]]\nassignment = 'numbers'\npath = '" +
                                    name_of(student.path) + "'\n");
    folder.keep_now(student.app.bench);
    CHECK(folder.read_recent() ==
          RecentPrograms{{student.path, "numbers"}, {path_of("/a.py"), "none"}});
}

TEST_CASE("any program: it is one more button, and disturbs no game")
{
    Student student(a_dart_board);
    Driver& app = student.app;
    app.click(student.on_screen({130, 140}));
    app.click("Hit the Target");
    CHECK(app.input_count() == 1);
    CHECK(app.has("target_size field"));
    app.press(ImGuiKey_4, ImGuiMod_Ctrl);
    CHECK(app.sees("at 130.0 140.0"));
}

TEST_CASE("first screen: an example program is one click away, and a copy of it can be saved")
{
    const Scratch scratch;
    Driver app("");
    app.bench.dialogs.folder = scratch.folder();
    CHECK(app.sees("Drop your program here"));
    CHECK_FALSE(app.has("canvas"));
    app.click("spiral.py");
    CHECK(app.sees("Finished"));
    CHECK(app.bench.recent.empty());
    app.click("Save a copy...");
    app.click("Save");
    CHECK(read_file(scratch.path("spiral.py")).starts_with("# A coloured spiral."));
    CHECK(app.bench.recent.at(0).path == scratch.path("spiral.py"));
}

TEST_SUITE_END();

} // namespace hitlab::tests
