// Save to FILE never damages a student's homework.

#include "gui/student.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;
namespace fs = std::filesystem;

namespace {

const std::string prints_its_size = "SIZE = 10\nprint('size', SIZE)\n";

void save_the_numbers(Driver& app)
{
    app.click("Save to hit.py...");
    app.click("Save to hit.py");
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("saving numbers: only their characters change, however the file is written")
{
    const std::vector<std::string> files{
        "# 10\r\nif True:\r\n\tSIZE = @\t# 10\r\nprint('size', SIZE)",
        "\uFEFFSIZE = @\nprint('size', SIZE)\n",
        "# coding: cp1251\n\xE6 = '\xE6\xB8'; SIZE = @\nprint('size', SIZE)\n",
        "ж = '🐢'; SIZE = @  \n\n\nprint('size', SIZE)\n\n"};
    for (const std::string& file : files) {
        CAPTURE(file);
        Student student(changed(file, "@", "10"));
        student.app.enter("SIZE", "-250");
        save_the_numbers(student.app);
        CHECK(read_file(student.path) == changed(file, "@", "-250"));
        CHECK(student.app.sees("size -250"));
        CHECK(!student.app.sees("not saved"));
    }
}

TEST_CASE("saving numbers: the lines are shown first, and Undo takes the save back")
{
    Student student(prints_its_size);
    Driver& app = student.app;
    app.enter("SIZE", "20");
    app.press(ImGuiKey_S, ImGuiMod_Ctrl);
    CHECK(app.sees("The file has1 SIZE = 10It will have1 SIZE = 20"));
    app.click("Cancel");
    CHECK(read_file(student.path) == prints_its_size);

    save_the_numbers(app);
    student.session().read_again(); // as when the watch notices Hitlab's own save
    app.press(ImGuiKey_Z, ImGuiMod_Ctrl);
    CHECK(read_file(student.path) == prints_its_size);
    CHECK(app.sees("size 20"));
    CHECK(app.sees("not saved"));
    app.press(ImGuiKey_Y, ImGuiMod_Ctrl);
    CHECK(read_file(student.path) == changed(prints_its_size, "10", "20"));
}

TEST_CASE("saving numbers: what an editor has saved meanwhile is never overwritten")
{
    Student student(prints_its_size);
    Driver& app = student.app;
    const auto edit_unnoticed = [&](const std::string& source) { // with the same size and time
        const auto written = fs::last_write_time(student.path);
        const Path copy = path_of(student.scratch.write("copy", source));
        fs::last_write_time(copy, written);
        fs::rename(copy, student.path);
    };
    app.enter("SIZE", "20");
    edit_unnoticed(changed(prints_its_size, "size", "mine"));
    save_the_numbers(app);
    CHECK(app.sees("hit.py has changed since Hitlab read it"));
    CHECK(read_file(student.path) == changed(prints_its_size, "size", "mine"));
    CHECK(app.sees("mine 20")); // it is read again, and the dragged value stays

    save_the_numbers(app);
    const std::string later = "SIZE = 20\nprint('ours', SIZE)\n";
    edit_unnoticed(later);
    app.press(ImGuiKey_Z, ImGuiMod_Ctrl);
    CHECK(read_file(student.path) == later);
}

TEST_CASE("saving numbers: a read-only file is refused, and the numbers stay")
{
    Student student(prints_its_size);
    fs::permissions(student.path, fs::perms::owner_read);
    student.app.enter("SIZE", "20");
    save_the_numbers(student.app);
    CHECK(student.app.sees("could not save"));
    CHECK(student.app.sees("1 number changed, not saved"));
    CHECK(read_file(student.path) == prints_its_size);
}

TEST_CASE("saving numbers: quitting asks about them first, from any page")
{
    Student student(prints_its_size);
    Driver& app = student.app;
    app.enter("SIZE", "20");
    app.click("Home");
    app.press(ImGuiKey_Q, ImGuiMod_Ctrl);
    REQUIRE(!app.bench.requests.quit);

    SUBCASE("Cancel keeps them, and a later save does not quit")
    {
        app.click("Cancel");
        save_the_numbers(app);
        CHECK(!app.bench.requests.quit);
    }
    SUBCASE("they can be dropped")
    {
        app.click("Close without saving");
        CHECK(app.bench.requests.quit);
        CHECK(read_file(student.path) == prints_its_size);
    }
    SUBCASE("they can be saved")
    {
        app.click("Save to hit.py");
        CHECK(app.bench.requests.quit);
        CHECK(read_file(student.path) == changed(prints_its_size, "10", "20"));
    }
    SUBCASE("a save that fails does not quit")
    {
        fs::permissions(student.path, fs::perms::owner_read);
        app.click("Save to hit.py");
        CHECK(!app.bench.requests.quit);
        CHECK(app.sees("could not save"));
    }
}

TEST_CASE("saving numbers: closing the program asks too, and opening another says what was lost")
{
    Student student(prints_its_size);
    Driver& app = student.app;
    app.enter("SIZE", "20");
    app.click("Close my program");
    REQUIRE(app.bench.program() != nullptr);
    app.click("Save to hit.py");
    CHECK(app.bench.program() == nullptr);

    gui::open_path(app.bench, student.path);
    app.settle();
    app.enter("SIZE", "30");
    gui::open_path(app.bench, path_of(student.scratch.write("other.py", "print(1)")));
    app.settle();
    CHECK(app.sees("were not saved"));
}

#ifndef _WIN32 // making a link there takes special rights
TEST_CASE("saving numbers: links stay links, and the file keeps its permissions")
{
    Student student(prints_its_size, "real.py");
    const Path link = student.scratch.path("hit.py");
    const Path other_name = student.scratch.path("other.py");
    fs::create_symlink("real.py", link);
    fs::create_hard_link(student.path, other_name);
    fs::permissions(student.path, fs::perms::owner_all);
    gui::open_path(student.app.bench, link);
    student.app.settle();
    student.app.enter("SIZE", "20");
    save_the_numbers(student.app);
    CHECK(fs::is_symlink(link));
    CHECK(read_file(other_name) == changed(prints_its_size, "10", "20"));
    CHECK(fs::status(student.path).permissions() == fs::perms::owner_all);
    CHECK(student.scratch.file_count() == 3);
}
#endif

TEST_SUITE_END();
