// Green needs proof too: what must not pass, and what passes only with a note. tests/generators
// shows that harmless changes get no red.

#include "core/files/files.h"
#include "programs/programs.h"
#include "support/changed.h"
#include "support/scratch.h"

namespace hitlab::tests {
namespace {

struct Expected {
    std::string program; // a file's name, or its source
    std::string test;
    std::string status;
    std::string words; // in that test's explanation or notes
};

// Nor may a test be skipped without one that blocks it.
void check_expected(const Tested& tested, const Expected& expected)
{
    INFO(expected.program, "\n", tested.json.dump(1));
    const nlohmann::json& test = tested.test(expected.test);
    CHECK(test.at("status") == expected.status);
    CHECK(tested.status() == expected.status);
    const std::string words = test.at("explanation").get<std::string>() + test.at("notes").dump();
    CHECK(words.find(expected.words) != std::string::npos);
    for (const nlohmann::json& each : tested.json.at("tests")) {
        if (each.at("status") == "skipped") {
            const nlohmann::json& blocker = tested.test(each.at("blocked_by").get<std::string>());
            CHECK((blocker.at("status") == "fail" || blocker.at("status") == "unclear"));
        }
    }
}

std::vector<Tested> check_files(const std::string& folder, const std::vector<Expected>& cases)
{
    std::vector<std::string> files;
    files.reserve(cases.size());
    for (const Expected& each : cases) {
        files.push_back(fixture(folder + each.program));
    }
    std::vector<Tested> all = test_all(files);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        check_expected(all.at(index), cases[index]);
    }
    return all;
}

void check_sources(const std::string& extension, const std::vector<Expected>& cases,
                   std::vector<std::string> arguments = {})
{
    const Scratch scratch;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        arguments.push_back(
            scratch.write("p" + std::to_string(index) + extension, cases[index].program));
    }
    const std::vector<Tested> all = test_all(arguments);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        check_expected(all.at(index), cases[index]);
    }
}

std::string plain_source(const std::string& name)
{
    return read_file(path_of(fixture("plain/" + name)));
}

std::string up_to(const std::string& source, std::string_view end)
{
    return source.substr(0, source.find(end));
}

} // namespace

TEST_SUITE_BEGIN("process");

TEST_CASE("proof in a program: each kind of fault fails its test")
{
    const std::vector<Tested> all =
        check_files("cases/faulty/",
                    {{"times_two.py", "runs", "fail", "ValueError"},
                     {"always_more_force.py", "hints_given", "fail", "force 10: line 22"},
                     {"crash_after_two_shots.py", "runs", "fail", "line 16: TypeError"},
                     {"does_not_compile.cpp", "runs", "fail", "line 14"},
                     {"half_done.py", "clear", "fail", "not there yet"},
                     {"import_maths.py", "runs", "fail", "line 2: ModuleNotFoundError"},
                     {"loop_never_asks.py", "runs", "fail", "1 MB"},
                     {"menu_says_otherwise.cpp", "moves", "fail", "It should go upwards"},
                     {"narrow_gap.py", "hints_given", "fail", "force 9.8"},
                     {"out_of_reach.py", "verdict", "fail", "353.55"}, // the root of 2 x 250 x 250
                     {"processor_clock.py", "clear", "fail", "Clear (0.0s)"},
                     {"rounded_away.cpp", "stops", "fail", "y is 0.30000000000000004"}});
    CHECK(all.front().test("hit_radius").at("status") != "pass");
}

TEST_CASE("proof in a program: what may not work for its author gets a note")
{
    check_files("cases/notes/",
                {{"closes_at_once.py", "runs", "pass", "closes at once"},
                 {"misleading_force.py", "hints_true", "pass", "Angle 70, force 9.5"},
                 {"never_set.cpp", "runs", "pass", "before it is set"},
                 {"never_shown.py", "runs", "pass", "tracer(0)"},
                 {"own_turtle/hit.py", "runs", "pass", "turtle.py stands beside it"}});
    for (const Tested& tested : test_all({fixture("plain")})) {
        for (const nlohmann::json& test : tested.json.at("tests")) {
            CHECK_MESSAGE(test.at("notes").empty(), test.dump());
        }
    }
}

TEST_CASE("proof in a program: a task that is not written fails as not there yet")
{
    const std::string target = plain_source("target.py");
    const std::string numbers = plain_source("numbers_game.py");
    const std::string klunk = plain_source("klunk.cpp");
    const char* words = "This is not there yet.";
    check_sources(
        ".py",
        {{up_to(target, "angle = "), "runs", "fail", words},
         {up_to(target, "turtle.setheading"), "shot", "fail", words},
         {"import turtle\n" + target.substr(target.find("angle = ")), "verdict", "fail", words},
         {up_to(target, "if x >="), "verdict", "fail", words},
         {up_to(target, "    if angle <"), "hints_given", "fail", words},
         {up_to(numbers, "note = "), "start", "fail", words},
         {up_to(numbers, "left = "), "count", "fail", words},
         {up_to(numbers, "note.setText"), "instruction", "fail", words},
         {up_to(numbers, "while") + "win.getMouse()\n", "hit_radius", "fail", words},
         {up_to(numbers, "note.setText(f\"Clear"), "clear", "fail", words}});
    check_sources(".cpp",
                  {{up_to(klunk, "    while") + "return 0; }", "moves", "fail", words},
                   {up_to(klunk, "    cwin << Message") + "return 0; }", "message", "fail", words}},
                  {"--game", "klunk"});
}

TEST_CASE("proof in a program: a hint is called false only where its words are certain")
{
    const std::string target = plain_source("target.py");
    const auto advising = [&](const char* words) {
        return changed(target, "Try a greater angle", words);
    };
    check_sources(
        ".py",
        {{advising("🎯 Lower the angle!"), "hints_true", "fail", "Every hit needs 63.4 or more"},
         {advising("Try a smaler angle"), "hints_true", "unclear", "seems to point the wrong way"},
         {advising("Wiggle the angle down"), "hints_true", "unclear",
          "seems to point the wrong way"},
         {up_to(target, "    if angle <") + "    print('Think of one on the clock')", "hints_given",
          "unclear", "cannot tell"},
         {advising("Change the angle"), "hints_given", "fail", "no hint says which way"},
         {advising("Change the angle 👆"), "hints_given", "unclear", "cannot tell"},
         {changed(target, "else:\n    print(\"You missed the target.\")",
                  "print(\"You missed.\")\nif not 100 <= x <= 125 or not 250 <= y <= 275:"),
          "verdict", "fail", "inside the target"}});
}

TEST_CASE("proof in a program: its own slips fail and what Hitlab lacks is unclear")
{
    const std::string target = plain_source("target.py");
    const std::string numbers = plain_source("numbers_game.py");
    const std::string in_finnish =
        changed(changed(target, "Enter the angle", "Kulma"), "Enter the force (1-10)", "Voima");
    check_sources(
        ".py",
        {{changed(target, "import turtle", "import turtel"), "runs", "fail",
          "line 1: ModuleNotFoundError"},
         {"from sys import exti\n" + target, "runs", "fail", "line 1: ImportError"},
         {changed(target, "x >= 100", "x > 100"), "verdict", "fail",
          "exactly on the target's edge"},
         {changed(target, "if x >=", "while x >="), "runs", "fail", "1 MB"},
         {"import subprocess\nint(subprocess.check_output(['tput', 'cols']))\n" + target, "runs",
          "unclear", "another process"},
         {changed(numbers, "note.setText(f\"Clear",
                  "while not win.checkMouse(): note.setText(f\"Clear"),
          "clear", "fail", "must stand still"},
         {"from math import sqroot\n" + target, "runs", "fail", "line 1: ImportError"},
         {"import nobody_has_this\n" + target, "runs", "pass", "never used"},
         {changed(in_finnish, "force * 30", "forse * 30"), "runs", "fail", "NameError"},
         {"a, b = input('Code? ').split(';')\n" + target, "runs", "unclear", "could not work out"},
         {changed(target, "turtle.done()", "input('Press Enter')\nturtle.dome()"), "runs", "fail",
          "AttributeError"},
         {changed(target, "left(90)", "left(80)"), "verdict", "unclear",
          "line 7 draws from (100, 250) to (125, 250) to (129.34, 274.62)"},
         {changed(target, "turtle.setheading", "while True: pass\nturtle.setheading"), "runs",
          "fail", "2 seconds"},
         {"import os\nos.system('notepad')\n" + target, "runs", "unclear", "another process"},
         {changed(numbers, "{time.time() - start:", "{(time.time() - start) % 60:"), "clear",
          "fail", "95 seconds"},
         {changed(changed(numbers, "start = time.time()\n", ""), "left = []",
                  "start = time.time()\ntime.sleep(3)\nleft = []"),
          "clear", "fail", "before the numbers appear"}});
}

TEST_CASE("proof in a program: an error in a helper is named there and leaves no hint passed")
{
    const Scratch scratch;
    scratch.write("hints.py", "def for_a_short_shot():\n    return mroe\n");
    const Tested tested = test_one({scratch.write(
        "hit.py", "import hints\n" + changed(plain_source("target.py"), "\"Use more force\"",
                                             "hints.for_a_short_shot()"))});
    check_expected(tested, {"", "runs", "fail", "(in hints.py, line 2)"});
    CHECK(tested.with_status("skipped") == "hints_given,hints_true");
}

TEST_CASE("proof in a program: the same file gives the same text")
{
    check_sources(
        ".py",
        {{"import turtle\nn = 0\nwhile n < 1:\n    a = sum(range(9))\n    b = sum(range(9999))\n",
          "runs", "fail", "at line 3:"},
         {"import turtle\nfloat(str(turtle.xcor))\n", "runs", "fail", "xcor at 0x...>"}},
        {"--game", "target"});
}

TEST_CASE("proof in a program: a demanded world that no shot can hit passes with a note")
{
    const Tested tested =
        test_one({fixture("cases/faulty/out_of_reach.py"), "--set", "target_x=250"});
    check_expected(tested, {"", "hints_given", "pass", "no hint can help"});
    check_expected(tested, {"", "hints_true", "pass", "no hint can help"});
    CHECK(test_one({fixture("cases/faulty/out_of_reach.py"), "--set", "target_size=25"}).status() ==
          "fail");
}

TEST_CASE("proof in a program: our names do not break C++ and its own slips do")
{
    const std::string klunk = plain_source("klunk.cpp");
    check_sources(
        ".cpp",
        {{changed(klunk, "ccc_win.h", "ccc_wim.h"), "runs", "fail", "line 1"},
         {changed(klunk, "const double STEP = 3;",
                  "int sleep = 1, time = 3;\nCircle clock(Point(), 1);\nconst double STEP = time;"),
          "runs", "pass", ""},
         {changed(klunk, "const double STEP = 3;", "const double STEP = sqrt(9);"), "runs", "pass",
          "may lack an #include"}});
}

TEST_SUITE_END();

} // namespace hitlab::tests
