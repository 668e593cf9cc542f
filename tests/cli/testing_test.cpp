// The command `hitlab test`. tests/programs has the tests of what it finds.

#include "programs/programs.h"
#include "support/scratch.h"
#include "support/variable.h"

namespace hitlab::tests {
namespace {

const std::string broken_program = "import turtle\nturtle.foward(100)\n";
const std::string unclear_program = "import turtle\nturtle.onkey(print, 'a')\nturtle.done()\n";

std::string sound_program()
{
    return read_file(path_of(fixture("python/sound.py")));
}

// A folder of handed-in files, which is also the current folder until this goes.
class HandedIn : public Scratch {
public:
    HandedIn() { std::filesystem::current_path(folder()); }
    HandedIn(const HandedIn&) = delete;
    HandedIn& operator=(const HandedIn&) = delete;
    ~HandedIn() { std::filesystem::current_path(before_); }

    void add(std::string_view name, std::string_view source) const
    {
        std::filesystem::create_directories(path(name).parent_path());
        write(name, source);
    }

private:
    Path before_ = std::filesystem::current_path();
};

std::vector<std::string> programs_tested_in(const std::string& folder)
{
    std::vector<std::string> names;
    for (const Tested& tested : test_all({folder})) {
        names.push_back(tested.program());
        std::replace(names.back().begin(), names.back().end(), '\\', '/');
    }
    return names;
}

TEST_CASE("test command: with --strict the status is 1 unless every program passes")
{
    const HandedIn files;
    files.add("sound.py", sound_program());
    files.add("unclear.py", unclear_program);
    CHECK(run_hitlab({"test", "--strict", "sound.py"}).status == 0);
    CHECK(run_hitlab({"test", "--strict", "unclear.py"}).status == 1);
    CHECK(run_hitlab({"test", "--strict", "--csv", "."}).status == 1);
    CHECK(run_hitlab({"test", "--csv", "."}).status == 0);
}

TEST_CASE("test command: it names the next task, and To see it has the flags that were given")
{
    const HandedIn files;
    files.add("begun.py", "import turtle\n");
    const std::vector<std::string> lines =
        run_hitlab({"test", "begun.py", "--game", "target", "--set", "target_x=50", "--says",
                    "Go on=more force"})
            .lines();
    CHECK(lines.at(lines.size() - 2) == "Next to write: \"It runs to its end\".");
    CHECK(lines.back().ends_with(
        "To see it: hitlab begun.py --game target --set target_x=50 --says \"Go on=more force\""));
}

TEST_CASE("test command: the status is 1 only if a test failed")
{
    const HandedIn files;
    files.add("sound.py", sound_program());
    files.add("broken.py", broken_program);
    files.add("unclear.py", unclear_program);

    const Output sound = run_hitlab({"test", "sound.py"});
    CHECK(sound.status == 0);
    CHECK(sound.lines().front() == "sound.py: Hit the Target, with the target at (100, 250), "
                                   "size 25, force factor 30");
    CHECK(sound.lines().back() == "5 passed.");
    CHECK(run_hitlab({"test", "unclear.py"}).status == 0);

    const Output broken = run_hitlab({"test", "broken.py"});
    CHECK(broken.status == 1);
    CHECK(broken.says("FAIL  It runs to its end"));
    CHECK(broken.says("module 'turtle' has no attribute 'foward'"));
    CHECK(broken.lines().back() == "0 passed, 1 failed, 4 skipped. To see it: hitlab broken.py");
    CHECK(run_hitlab({"test", "broken.py", "unclear.py"}).status == 1);
}

TEST_CASE("test command: a folder is tested in name order, and a slow program holds nobody up")
{
    const HandedIn files;
    files.add("class/zoe/hit.py", broken_program);
    files.add("class/adam/hit.py", "import turtle\nwhile True: pass\n");
    files.add("class/Mia/hit.py", broken_program);
    files.add("class/student10.py", broken_program);
    files.add("class/student9.py", broken_program);
    CHECK(programs_tested_in("class") ==
          std::vector<std::string>{"class/adam/hit.py", "class/Mia/hit.py", "class/student9.py",
                                   "class/student10.py", "class/zoe/hit.py"});
}

TEST_CASE("test command: it passes over what is no program, and names each file")
{
    const HandedIn files;
    files.add("class/ann/hit.py", "import drawing\n" + broken_program);
    files.add("class/bob/t.py", broken_program);
    files.add("class/bob/u.py", "import turtle as t\nt.foward(1)\n");
    for (const char* name : {"ann/drawing.py", "ann/turtle.py", "ann/.hit.py", "ann/hit.txt",
                             ".git/hit.py", "__MACOSX/ann/hit.py"}) {
        files.add("class/" + std::string(name), "import turtle\n");
    }
    files.add("class/ann/notes.py", "# import turtle\nprint('turtle')\n");
    CHECK(programs_tested_in("class") ==
          std::vector<std::string>{"class/ann/hit.py", "class/ann/turtle.py", "class/bob/t.py",
                                   "class/bob/u.py"});
    Output output = run_hitlab({"test", "class"});
    for (std::string* text : {&output.out, &output.err}) {
        std::ranges::replace(*text, static_cast<char>(Path::preferred_separator), '/');
    }
    CHECK(output.says("Passed over 6 files"));
    CHECK(output.says("    class/ann/drawing.py\n    class/ann/hit.txt\n"));
    CHECK(output.says("with --game:\n    class/ann/notes.py\n4 programs"));
}

TEST_CASE("test command: a class ends with its commonest faults")
{
    const HandedIn files;
    std::string without_hints = sound_program();
    without_hints.erase(without_hints.find("    if angle <"));
    files.add("class/a.py", without_hints);
    files.add("class/b.py", broken_program);
    files.add("class/c.py", broken_program);
    files.add("class/d.py", unclear_program);
    const Output output = run_hitlab({"test", "class"}, "", cli::Stream::terminal);
    CHECK(output.status == 1);
    CHECK(output.out.ends_with("4 programs: 0 passed, 3 failed, 1 unclear.\n"
                               "The commonest faults, by the test that failed:\n"
                               "    2  It runs to its end (target runs)\n"
                               "    1  Every miss gets a hint (target hints_given)\n"));
    CHECK(output.err.c_str() == doctest::Contains("Tested 3 of 4."));
}

TEST_CASE("test command: --json has the documented fields, for any path")
{
    const HandedIn files;
    const std::string name = "the class/José Ünal (2) попытка.py";
    files.add(name, broken_program);
    const Tested tested = test_one({name});
    CHECK(tested.program() == name);
    CHECK(tested.json.at("game") == "target");
    CHECK(tested.status() == "fail");
    CHECK(tested.json.at("settings").is_object());
    CHECK(tested.with_status("skipped") == "shot,verdict,hints_given,hints_true");
    CHECK(tested.test("runs").at("line") == 2);
    CHECK(tested.test("runs").at("looks_like").is_null());
    for (const char* field : {"title", "inputs", "expected", "got", "notes"}) {
        CHECK(tested.test("runs").contains(field));
    }
    CHECK(run_hitlab({"test", name}).says("To see it: hitlab \"" + name + "\""));
}

TEST_CASE("test command: --csv is only the table, and no name becomes a formula")
{
    const HandedIn files;
    files.add("=SUM(1,2)/hit.py", broken_program);
    files.add("@bob.py", unclear_program);
    Output output = run_hitlab({"test", "--csv", "=SUM(1,2)", "@bob.py"});
    std::replace(output.out.begin(), output.out.end(), '\\', '/');
    CHECK(output.out == "program,game,status,runs,shot,verdict,hints_given,hints_true,notes\n"
                        "\"'=SUM(1,2)/hit.py\",target,fail,fail,skipped,skipped,skipped,skipped,\n"
                        "'@bob.py,target,unclear,unclear,skipped,skipped,skipped,skipped,\n");
    CHECK(output.err.c_str() == doctest::Contains("2 programs"));
}

TEST_CASE("test command: --csv shows a note, which fails no test")
{
    const HandedIn files;
    files.add("hit.py", "import random\nrandom.seed(4)\n" + sound_program());
    const std::string row = run_hitlab({"test", "--csv", "hit.py"}).lines().back();
    CHECK(row.starts_with("hit.py,target,pass,pass,pass,pass,pass,pass,"));
    CHECK(row.find("seed") != std::string::npos);
}

TEST_CASE("test command: a missing tool is said once, and fails no student")
{
    const HandedIn files;
    files.add("class/a.py", broken_program);
    files.add("class/b.py", broken_program);
    const Variable python("HITLAB_PYTHON", "no-such-python");
    const Output output = run_hitlab({"test", "class", "--csv"});
    CHECK(output.status == 1);
    CHECK(output.err.find("no-such-python") == output.err.rfind("no-such-python"));
    CHECK(output.says("2 programs: 0 passed, 0 failed, 2 unclear."));
}

TEST_CASE("test command: bad usage is status 2, and says what is wrong")
{
    const HandedIn files;
    files.add("hit.py", broken_program);
    files.add("plain.py", "print('hello')\n");
    files.add("main.cpp", "int main() {}\n");
    files.add("empty/notes.txt", "");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"test"}, "required"},
        {{"test", "missing.py"}, "missing.py"},
        {{"test", "targt"}, "targt"},
        {{"test", "plain.py"}, "--game"},
        {{"test", "empty"}, "no program"},
        {{"test", "target", "hit.py"}, "separate commands"},
        {{"test", "hit.py", "--mistake", "radians"}, "own rules"},
        {{"test", "hit.py", "--game", "chess"}, "chess"},
        {{"test", "main.cpp", "--game", "target"}, "Python"},
        {{"test", "hit.py", "--set", "colour=3"}, "colour"},
        {{"test", "hit.py", "--says", "Oops=sideways"}, "sideways"},
        {{"test", "hit.py", "--json", "--csv"}, "--csv"}};
    for (const auto& [arguments, words] : cases) {
        const Output output = run_hitlab(arguments);
        CHECK(output.err.c_str() == doctest::Contains(words.c_str()));
        CHECK(output.status == 2);
        CHECK(output.out == "");
    }
}

} // namespace
} // namespace hitlab::tests
