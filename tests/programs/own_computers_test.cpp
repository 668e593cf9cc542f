// What differs between students' computers must not change a verdict. .ci/windows runs these too.

#include "core/programs/cpp/compiler.h"
#include "core/programs/program_files.h"
#include "programs/programs.h"
#include "support/scratch.h"
#include "support/variable.h"

#include <sstream>

namespace hitlab::tests {
namespace {

#ifdef _WIN32
constexpr const char* temporary_variable = "TMP";
#else
constexpr const char* temporary_variable = "TMPDIR";
#endif

const CancelFlag goes_on = false;

std::unique_ptr<Runner> runner_of_file(const std::string& name)
{
    return runner_for(program_to_run(path_of(name), all_games()), goes_on);
}

Record record_of_habit(const std::string& how)
{
    static const std::unique_ptr<Runner> runner = runner_of_file(fixture("klunk/habits.cpp"));
    return runner->run_one({.replies = {{how}, {"a"}, {"b"}}});
}

std::string console_of(const Record& record)
{
    std::string lines;
    for (const Event& event : record.events) {
        if (const auto* said = event.as<Said>()) {
            lines += said->text + "\n";
        }
    }
    return lines + record.problem;
}

std::string console_of_source(const std::string& name, const std::string& source)
{
    const Scratch scratch;
    return console_of(runner_of_file(scratch.write(name, source))->run_one({.replies = {{"a"}}}));
}

TEST_SUITE_BEGIN("compiled");

TEST_CASE("own computers: each way to wait a minute in C++ moves only Hitlab's clock")
{
    for (const std::string how : {"Sleep", "Beep", "GetTickCount", "sleep_for", "sleep_until",
                                  "steady_clock", "high_resolution_clock", "sleep", "usleep"}) {
        CAPTURE(how);
        const Record record = record_of_habit(how);
        REQUIRE(console_of(record) == "went on\n");
        CHECK(record.events.back().seconds == doctest::Approx(62).epsilon(0.04));
    }
}

TEST_CASE("own computers: C++ may use the console of Windows")
{
    CHECK(console_of(record_of_habit("getch")) == "ab\nwent on\n");
    CHECK(console_of(record_of_habit("console")) == "went on\n");
    for (int run = 0; run < 2; ++run) {
        CHECK(console_of(record_of_habit("keeps a score")) == "new\nwent on\n");
    }
}

TEST_CASE("own computers: a crash in C++ has its cause")
{
    for (const auto& [how, words] : std::vector<std::pair<std::string, std::string>>{
#ifndef __aarch64__ // that gives 0
             {"divides", "it crashed: it divided a whole number by zero"},
#endif
             {"strays", "it crashed: it used memory that is not its own"},
             {"recurses", "it crashed: it ran out of stack"},
             {"asserts", "it stopped at assert(zero > 0), which is false"},
             {"aborts", "it crashed: abort() ended it"}}) {
        const Record record = record_of_habit(how);
        CHECK(record.ending == Ending::error);
        CHECK(record.problem.substr(0, words.size()) == words);
    }
    CHECK(record_of_habit("asserts").problem_line == 32);
}

TEST_CASE("own computers: a rare part of Windows is beyond Hitlab on every system")
{
    const Scratch scratch;
    for (const char* rest :
         {"int main() { while (!GetAsyncKeyState(VK_UP)) {} }",
          "#include <mmsystem.h>\nint main() {}", "void paint(HDC where) {}\nint main() {}",
          "int main() { timeGetTime(); }", "int main() { int max = 0; max = max(1, 2); }",
          "#include <algorithm>\nusing namespace std;\nint main() { max(1, 2.5); }"}) {
        const Record record =
            runner_of_file(scratch.write("a.cpp", std::string("#include <windows.h>\n") + rest))
                ->run_one({});
        CHECK_MESSAGE(record.ending == Ending::unsupported, record.problem);
    }
}

TEST_CASE("own computers: a function of Microsoft's library is no error on another system")
{
    const Scratch scratch;
    const std::string source = "#include <cstring>\nint main() { _stricmp(\"a\", \"b\"); }";
    const Record record = runner_of_file(scratch.write("a.cpp", source))->run_one({});
    CHECK_MESSAGE(!record.went_wrong(), record.problem);
}

TEST_CASE("own computers: Hitlab's own windows.h and clocks hide no error of a program")
{
    const Scratch scratch;
    for (const char* source :
         {"#include <windows.h>\nint main() { Sleep(1) }",
          "#include <windows.h>\nint findmax();\nint main() { findmax() }",
          "#include <windows.h>\nint main() { const char* text = \"unterminated; }",
          "#include <windows.h>\nint main() { const int max = 1; max = 2; }",
          "#include <thread>\nint main() { std::this_thread::sleep_for(5); }"}) {
        const Record record = runner_of_file(scratch.write("a.cpp", source))->run_one({});
        CHECK_MESSAGE(record.ending == Ending::error, record.problem);
    }
}

TEST_CASE("own computers: C++ in Windows-1251 is not guessed at")
{
    const Scratch scratch;
    const Output output = run_hitlab(
        {"run", scratch.write("a.cpp", "#include <cstdio>\nint main() { puts(\"\xC4\xE0!\"); }")});
    CHECK(output.status == 0);
    CHECK(output.says("\uFFFD\uFFFD!"));
    CHECK(output.says("as UTF-8"));
}

#ifdef __MINGW32__
TEST_CASE("own computers: a g++ that is not on PATH is found by CXX or where Code::Blocks puts it")
{
    const ScratchFolder folder;
    Path compiler;
    std::istringstream folders(std::getenv("PATH"));
    for (std::string each; !exists(compiler) && std::getline(folders, each, ';');) {
        compiler = path_of(each) / "g++.exe";
    }
    const std::string source = "#include <iostream>\nint main() { std::cout << 5; }";
    const Variable no_path("PATH", "C:\\nowhere");
    {
        const Variable chosen("CXX", name_of(compiler));
        CHECK(console_of_source("a.cpp", source) == "5\n");
    }
    CHECK_THROWS_WITH(console_of_source("a.cpp", source), doctest::Contains("Code::Blocks"));

    std::filesystem::create_directory(folder.path() / "CodeBlocks");
    std::filesystem::copy(compiler.parent_path().parent_path(), folder.path() / "CodeBlocks/MinGW",
                          std::filesystem::copy_options::recursive);
    const Variable programs("ProgramFiles", name_of(folder.path()));
    CHECK(console_of_source("a.cpp", source) == "5\n");
}

// Both of Microsoft's programs are imitated here, from their documentation.
TEST_CASE("own computers: Visual Studio is found with vswhere and brings its variables")
{
    const ScratchFolder folder;
    const Path installer = folder.path() / "Microsoft Visual Studio/Installer";
    const Variable programs("ProgramFiles(x86)", name_of(folder.path()));
    CHECK(!visual_studios_compiler(folder, goes_on));

    std::filesystem::create_directories(installer);
    folder.write(
        "Microsoft Visual Studio/vcvars64.bat",
        "@echo Welcome\r\n@set VCToolsInstallDir=C:\\VC (x86)\\\r\n@set INCLUDE=C:\\h\r\n");
    folder.write("vswhere.cpp", "#include <cstdio>\nint main() { puts(R\"!(" +
                                    name_of(installer.parent_path() / "vcvars64.bat") + ")!\"); }");
    REQUIRE(Compiler(folder, goes_on).link({"vswhere.cpp"}, "vswhere.exe").succeeded);
    std::filesystem::rename(folder.path() / "vswhere.exe", installer / "vswhere.exe");

    const CompilerCommand found = visual_studios_compiler(folder, goes_on).value();
    CHECK(found.words == std::vector<std::string>{R"(C:\VC (x86)\bin\Hostx64\x64\cl.exe)"});
    CHECK(found.environment.at("INCLUDE") == "C:\\h");
}
#endif

TEST_SUITE_END();

TEST_SUITE_BEGIN("process");

TEST_CASE("own computers: Python may use the console of Windows")
{
    CHECK(console_of_source("a.py", R"(import msvcrt, os, platform, subprocess
subprocess.run("cls", shell=True)
subprocess.call(["cmd", "/c", "cls"])
os.system("pause >nul")
os.system("mode con: cols=80 lines=25")
print(platform.system() != "", platform.platform() != "", platform.architecture() != "")
platform.processor()
print(msvcrt.getch())
)") == "True True True\nb'a'\n");
}

TEST_CASE("own computers: a minute of asyncio moves only Hitlab's clock")
{
    CHECK(console_of_source("a.py", "import asyncio, time\nstart = time.time()\n"
                                    "asyncio.run(asyncio.sleep(60))\n"
                                    "print(round(time.time() - start))") == "60\n");
}

TEST_CASE("own computers: a neighbour of a Python program may use that console too")
{
    const Scratch scratch;
    scratch.write("keys.py", "from msvcrt import getwch, kbhit");
    const std::string program =
        scratch.write("a.py", "import keys\nwhile not keys.kbhit(): pass\nprint(keys.getwch())");
    CHECK(console_of(runner_of_file(program)->run_one({.replies = {{"a"}}})) == "a\n");
}

TEST_CASE("own computers: a file that Python leaves open does not reach the next run")
{
    const Scratch scratch;
    const auto runner = runner_of_file(scratch.write("a.py", R"(import logging, os
print(os.path.exists("score.txt"), os.path.exists("log.txt"))
score = open("score.txt", "w")
logging.basicConfig(filename="log.txt")
logging.warning("started")
)"));
    for (const Record& record : runner->run(std::vector<Script>(3))) {
        CHECK(console_of(record) == "False False\n");
    }
}

TEST_CASE("own computers: a crash of Python has its cause")
{
    CHECK(console_of_source("a.py",
                            "import faulthandler as f\ngetattr(f, '_read_null', f._sigsegv)()") ==
          "it crashed: it used memory that is not its own");
}

#ifndef _WIN32 // making a link there takes special rights
TEST_CASE("own computers: a program that is reached through a link imports what is beside it")
{
    const Scratch real;
    const Scratch elsewhere;
    real.write("helper.py", "print('helped')");
    std::filesystem::create_symlink(real.write("a.py", "import helper"), elsewhere.path("b.py"));
    CHECK(console_of(runner_of_file(elsewhere.path("b.py"))->run_one({})) == "helped\n");
    CHECK(neighbours_of(read_program(elsewhere.path("b.py"), all_games())).at(0) ==
          std::filesystem::canonical(real.path("helper.py")));
}
#endif

TEST_CASE("own computers: a temporary folder that cannot be used is named")
{
    const Scratch scratch;
    const std::string program = scratch.write("a.py", "import turtle");
    for (const std::string& unusable : {name_of(scratch.path("missing")), program}) {
        const Variable temporary(temporary_variable, unusable);
        for (const char* command : {"run", "test"}) {
            const Output output = run_hitlab({command, program});
            CHECK(output.status == 1);
            CHECK_MESSAGE(output.says("Hitlab cannot use the temporary folder"), output.err);
            CHECK(output.says(temporary_variable));
        }
    }
}

#ifndef _WIN32
TEST_CASE("own computers: a disk that fills during a compile is not blamed on the compiler")
{
    const Scratch scratch;
    const Variable compiler(
        "CXX", "sh " + scratch.write("full.sh", "case \"$*\" in *-o*) echo 'a.s: fatal error: "
                                                "No space left on device'; exit 1;; esac"));
    const Output output = run_hitlab({"test", fixture("plain/klunk.cpp")});
    CHECK(output.status == 1);
    CHECK_MESSAGE(output.says("No space left on device"), output.err);
    CHECK(output.says("temporary folder"));
    CHECK(!output.says("CXX"));
}

TEST_CASE("own computers: a compiler behind another command is told apart by all its words")
{
    const Scratch scratch;
    const std::string program = scratch.write("a.cpp", "int main() {}");
    {
        const Variable compiler("CXX", "env g++");
        REQUIRE(run_hitlab({"run", program}).status == 0);
    }
    const std::string too_old =
        "env sh " +
        scratch.write("old.sh", R"(case "$*" in *hitlab_host.cpp*) exit 1;; esac; g++ "$@")");
    const Variable compiler("CXX", too_old);
    const Output output = run_hitlab({"run", program});
    CHECK_MESSAGE(output.says(too_old + " cannot compile Hitlab's stand-in"), output.err);
}
#endif

TEST_CASE("own computers: the errors of a Russian cl are known by their codes")
{
    const std::vector<CompilerError> errors = errors_in(
        {"a.cpp(2): fatal error C1083: Не удается открыть файл включение: ccc_wim.h: Нет файла,",
         "a.cpp(7): error C3861: Beep: идентификатор не найден",
         "a.cpp(8): error C2143: синтаксическая ошибка: отсутствие \";\" перед \"}\""});
    REQUIRE(errors.size() == 3);
    CHECK(errors[0].is_a_missing_header());
    CHECK(errors[0].what_is_missing() == "ccc_wim.h");
    CHECK(errors[1].is_an_unknown_name());
    CHECK(errors[1].what_is_missing() == "Beep");
    CHECK(!errors[2].is_a_missing_header());
    CHECK(!errors[2].is_an_unknown_name());
    CHECK(unset_variables_in({"a.cpp(9) : warning C4700: использована неинициализированная \"x\"",
                              "a.cpp(9) : warning C4101: y: неиспользованная переменная"})
              .size() == 1);
}

TEST_SUITE_END();

} // namespace
} // namespace hitlab::tests
