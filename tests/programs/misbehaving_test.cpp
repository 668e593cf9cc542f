// What running a Python program must survive, and must leave as it was.

#include "core/programs/program_files.h"
#include "programs/programs.h"
#include "support/scratch.h"
#include "support/variable.h"

#include <set>
#include <thread>

#ifndef _WIN32
#include <csignal>
#endif

namespace hitlab::tests {
namespace {

using Sentences = std::vector<std::string>;

const CancelFlag never_cancelled = false;
const Script force_of_five{.replies = {{"5"}}};

std::unique_ptr<Runner> python_at(const Path& path, const CancelFlag& cancel = never_cancelled)
{
    return python_runner(open_program(path, all_games(), nullptr), cancel);
}

std::unique_ptr<Runner> python_fixture(const std::string& name)
{
    return python_at(path_of(fixture("python/" + name)));
}

Record record_of_source(const std::string& source)
{
    const Scratch scratch;
    return python_at(path_of(scratch.write("hit.py", "import turtle\n" + source)))
        ->run_one(force_of_five);
}

Sentences printed_in(const Record& record)
{
    Sentences lines;
    for (const Event& event : record.events) {
        if (const auto* said = event.as<Said>()) {
            lines.push_back(said->text);
        }
    }
    return lines;
}

// Each of these fixtures asks on line 2 and misbehaves on line 3.
std::unique_ptr<Runner> check_stopped(const std::string& name, const std::string& words)
{
    CAPTURE(name);
    std::unique_ptr<Runner> runner = python_fixture(name);
    const std::vector<Record> records = runner->run(std::vector(3, force_of_five));
    CHECK(records.at(0).ending == Ending::limit);
    CHECK(records.at(0).problem.c_str() == doctest::Contains(words.c_str()));
    CHECK(records.at(0).problem_line == 3);
    CHECK(records.at(2).ending == Ending::not_run);
    return runner;
}

TEST_SUITE_BEGIN("process");

TEST_CASE("misbehaving: an endless loop is stopped at its line")
{
    const auto runner = check_stopped("endless_loop.py", "after 2 seconds");
    CHECK(runner->run_one({}).ending == Ending::waiting); // it can be run again
}

TEST_CASE("misbehaving: endless output and a crash are stopped at their line")
{
    check_stopped("endless_output.py", "more than 1 MB");
    check_stopped("endless_drawing.py", "more than 1 MB");
    CHECK(check_stopped("crash.py", "crashed")->run_one({}).ending == Ending::waiting);
}

// macOS counts only memory that is written to, and Wine none.
#if !defined(__APPLE__) && !defined(HITLAB_UNDER_WINE)
TEST_CASE("misbehaving: a runaway allocation is stopped at its line")
{
    check_stopped("runaway_allocation.py", "more than 1 GB");
}
#endif

#ifndef _WIN32
TEST_CASE("misbehaving: one endless step and an endless file are stopped at their line")
{
    check_stopped("endless_step.py", "after 2 seconds");
    check_stopped("endless_file.py", "more than 64 MB");
}

TEST_CASE("misbehaving: a Python that is too old is refused")
{
    const Scratch scratch;
    scratch.write("sitecustomize.py", "import sys\nsys.version_info = (3, 8, 18)\n");
    const Variable path("PYTHONPATH", name_of(scratch.folder()));
    CHECK_THROWS_WITH_AS(python_fixture("sound.py"), doctest::Contains("Python 3.9 or later"),
                         MissingTool);
}
#endif

#ifdef __linux__
TEST_CASE("misbehaving: no process and no scratch folder is left behind")
{
    const Scratch temporary;
    const Variable variable("TMPDIR", name_of(temporary.folder()));
    std::unique_ptr<Runner> runner = python_fixture("unnoticed_child.py");
    const Path child = Path("/proc") / printed_in(runner->run_one({})).at(0) / "cwd";
    const auto is_running = [&] {
        std::error_code ended;
        return !std::filesystem::read_symlink(child, ended).empty();
    };
    CHECK(is_running());
    CHECK(temporary.file_count() == 1);

    runner.reset();
    for (int tries = 0; tries < 1000 && is_running(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    CHECK(!is_running());
    CHECK(temporary.file_count() == 0);
}
#endif

TEST_CASE("misbehaving: delays after each reply do not add up to the limit")
{
    const Scratch scratch;
    const auto runner = python_at(path_of(scratch.write("hit.py", R"(import os, turtle
while True:
    input()
    until = sum(os.times()[:2]) + 0.8
    while sum(os.times()[:2]) < until:
        pass
)")));
    CHECK(runner->run_one({.replies = std::vector<Reply>(3)}).ending == Ending::waiting);
    CHECK(runner->share_of_time_used() > 0.2);
}

TEST_CASE("misbehaving: a cancelled run does not answer for the next one")
{
    CancelFlag cancel = false;
    const auto runner = python_at(path_of(fixture("python/endless_loop.py")), cancel);
    cancel = true;
    CHECK_THROWS_AS(runner->run_one(force_of_five), Cancelled);
    cancel = false;
    CHECK(runner->run_one({.replies = {{"0"}}}).ending == Ending::finished);
}

TEST_CASE("misbehaving: neighbours are imported afresh, ours is the library, and none is written")
{
    const Scratch copy;
    std::filesystem::copy(path_of(fixture("python/with_neighbours")), copy.folder(),
                          std::filesystem::copy_options::recursive);
    const auto files = [&] {
        return std::set<Path>(std::filesystem::recursive_directory_iterator(copy.folder()), {});
    };
    const std::set<Path> before = files();
    for (const Record& record : python_at(copy.path("main.py"))->run(std::vector<Script>(2))) {
        CHECK(record.problem == "");
        CHECK(printed_in(record) == Sentences{"1 30"});
        CHECK(record.standing().size() == 2); // its line, and the turtle
    }
    CHECK(files() == before);
}

TEST_CASE("misbehaving: a file that Python would refuse is told why")
{
    const Scratch scratch;
    const auto problem_of = [&](std::string_view name, std::string_view source) {
        return python_at(path_of(scratch.write(name, source)))->run_one({}).problem;
    };
    CHECK(problem_of("hit.py", "import turtle\n\n# caf\xe9\n").ends_with("Save it as UTF-8"));
    CHECK(problem_of("hit.py", "# coding: cp1252\nimport turtle # caf\xe9\n") == "");
    CHECK(problem_of("hit.py", "\xef\xbb\xbfimport turtle\r\n") == "");
    CHECK(problem_of("turtle.py", "import turtle\n").ends_with("Rename it"));
}

TEST_CASE("misbehaving: a run sees nothing that the last one changed")
{
    for (const Record& record : python_fixture("leaves_changes.py")->run(std::vector<Script>(2))) {
        CHECK(printed_in(record) == Sentences{"(0.00,0.00) True False False False False False"});
    }
}

TEST_CASE("misbehaving: what a program prints is not taken for the record")
{
    const Record record = python_fixture("forged_record.py")->run_one({});
    CHECK(record.ending == Ending::error);
    CHECK(record.problem_line == 7);
    CHECK(printed_in(record).size() == 2);
}

TEST_CASE("misbehaving: no escape code reaches the terminal")
{
    for (const char* form : {"--json", "--csv", "--game=target"}) {
        const Output output = run_hitlab({"test", form, fixture("python/escape_codes.py")});
        CHECK(output.status == 1);
        CHECK((output.out + output.err).find_first_of("\x1b\x07\x9b\r") == std::string::npos);
    }
}

TEST_CASE("misbehaving: a missing package matters only if it is used, and is not a failure")
{
    CHECK(printed_in(python_fixture("idle_imports.py")->run_one({})) ==
          Sentences{"ran idle_imports.py"});
    const Record record = record_of_source("import nobody_has_this\nnobody_has_this.go()");
    CHECK(record.ending == Ending::unsupported);
    CHECK(record.problem.c_str() == doctest::Contains("nobody_has_this"));
}

TEST_CASE("misbehaving: what Hitlab cannot follow is never the program's error")
{
    const Scratch scratch;
    const auto runner =
        python_at(path_of(scratch.write("hit.py", "import turtle\nturtle.home()\nexec(input())")));
    for (const std::string source :
         {"import os; os.system('notepad')", "import tkinter; tkinter.Tk()",
          "import sys\nsys.stdout.buffer", "import sys\nsys.stdin.read()",
          "import subprocess\nsubprocess.Popen(['python3'])"}) {
        CAPTURE(source);
        const Record record = runner->run_one({.replies = {{source}}});
        CHECK_MESSAGE(record.ending == Ending::unsupported, record.problem);
    }
}

TEST_CASE("misbehaving: a program ends as it would in Python")
{
    CHECK(record_of_source("while True:\n try: input()\n except: pass").ending == Ending::waiting);
    CHECK(printed_in(record_of_source("try: exit()\nexcept: print('caught')\nquit('Missed')")) ==
          Sentences{"caught", "Missed"});
    CHECK(record_of_source("def main(): main()\nmain()").problem.starts_with("RecursionError"));
    const Record record = record_of_source("\nif 1 = 2: pass");
    CHECK(record.problem.starts_with("SyntaxError"));
    CHECK(record.problem_line == 3);
}

TEST_CASE("misbehaving: our seed decides even if a program seeds itself")
{
    const Variable chosen_by_the_user("PYTHONHASHSEED", "random");
    const auto runner = python_fixture("self_seeding.py");
    const Sentences other_seed = printed_in(runner->run_one({.seed = 8}));
    const Sentences first = printed_in(runner->run_one({.seed = 7}));
    REQUIRE(first.size() == 11);
    CHECK(first.back().starts_with("True")); // within a run, one seed gives one sequence
    const Sentences notes = runner->run_one({}).notes;
    REQUIRE(notes.size() == 2); // none for line 5, whose seed varies
    CHECK(notes.front().starts_with("Line 10 has a fixed seed"));
    CHECK(printed_in(python_fixture("self_seeding.py")->run_one({.seed = 7})) == first);
    for (std::size_t line = 0; line < first.size(); ++line) {
        CHECK(first[line] != other_seed.at(line));
    }
}

TEST_CASE("misbehaving: a missing Python is named, with what to install")
{
    const Variable python("HITLAB_PYTHON", "no-such-python");
    const Output output = run_hitlab({"test", fixture("python/sound.py")});
    CHECK(output.status == 1);
    CHECK(output.out == "");
    CHECK(output.says("no-such-python"));
    CHECK(output.says("python.org"));
    CHECK(run_hitlab({"test", "target"}).status == 0);
}

TEST_CASE("tracing: it changes nothing that a program does, and its values are the true ones")
{
    const auto runner = python_fixture("comparisons.py");
    const Record plain = runner->run_one(force_of_five);
    const Record traced = runner->run_one({.replies = {{"5"}}, .tracing = Tracing::on});
    for (const Record* record : {&plain, &traced}) {
        CHECK(printed_in(*record) == Sentences{"worked out 3", "worked out 2", "False", "True",
                                               "not a bool True 1", "[0, 1, 3] 3 force > 3=True",
                                               "True", "False True True True", "20000"});
        CHECK(record->problem.starts_with("TypeError: '<' not supported"));
        CHECK(record->problem_line == 33);
    }
    CHECK(plain.evaluations.empty());

    const auto values_of = [&](std::string_view code) {
        Sentences values;
        for (const Evaluation& each : traced.evaluations) {
            if (each.code == code) {
                values.push_back(each.values + (each.result ? " yes" : " no"));
            }
        }
        return values;
    };
    CHECK(values_of("0 < force <= 10") == Sentences{"0 < 5 <= 10 yes"});
    CHECK(values_of("noisy(3) < noisy(2) < noisy(1)") == Sentences{"3 < 2 no"});
    CHECK(values_of("n >= depth(n - 1)") == Sentences{"1 >= 1 yes", "2 >= 1 yes"});
}

TEST_SUITE_END();

} // namespace
} // namespace hitlab::tests
