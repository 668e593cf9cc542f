// Nothing lost and nothing misread, at the terminal.

#include "cli/terminal.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

const std::string authors_scenario = "# For Monday\ntitle = 'A \"near\" miss'\ngame = 'target'\n"
                                     "inputs = ['fire 67 9'] # just short\nexpect = 'hit'\n";

bool holds(const std::string& file, std::string_view words)
{
    return read_file(path_of(file)).find(words) != std::string::npos;
}

Output checked(const std::string& text)
{
    const Scratch scratch;
    return run_hitlab({"check", scratch.write("file.toml", text)});
}

} // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("--save: a run never replaces a lesson or an assignment or a program and says so at once")
{
    const Scratch scratch;
    for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
             {"lesson.toml", "game='target'\n[[step]]\n"},
             {"broken.toml", "game=target\r\n [[ Step ]]\r\n"},
             {"task.toml", "game='target'\n[assignment]\n"},
             {"hit.py", "import turtle\n"}}) {
        const std::string file = scratch.write(name, text);
        const Output output = run_hitlab({"play", "target", "--save", file}, "fire 1 1\n");
        CHECK(output.status == 2);
        CHECK(output.out.empty());
        CHECK(output.says(name));
        CHECK(read_file(path_of(file)) == text);
    }
}

TEST_CASE("--save: a run with no good input leaves the old file alone")
{
    const Scratch scratch;
    const std::string file = scratch.write("old.toml", "old");
    CHECK(run_hitlab({"play", "target", "--save", file}, "junk\n").status == 2);
    CHECK(run_hitlab({"play", "target", "--save", file}, "quit\n", cli::Stream::terminal).status ==
          0);
    CHECK(read_file(path_of(file)) == "old");
}

TEST_CASE("--save: a run with no inputs makes a new file but replaces no old one")
{
    const Scratch scratch;
    const std::string old = scratch.write("old.toml", authors_scenario);
    for (const char* typed : {"", "\n# nothing\n"}) {
        const Output output =
            run_hitlab({"play", "target", "--set", "speed=3", "--save", old}, typed);
        CHECK(output.status == 0);
        CHECK(output.says("the run has no inputs"));
        CHECK(read_file(path_of(old)) == authors_scenario);
    }
    for (const std::string& file :
         {name_of(scratch.path("new.toml")), scratch.write("empty.toml", "")}) {
        CHECK(run_hitlab({"play", "target", "--save", file}).err.empty());
        CHECK(holds(file, "inputs = []"));
        run_hitlab({"play", old, "--save", file});
        CHECK(holds(file, "fire 67 9"));
    }
}

TEST_CASE("--save: onto its own source it keeps the author's expect, title and comments")
{
    const Scratch scratch;
    const std::string file = scratch.write("s.toml", authors_scenario);
    run_hitlab({"play", file, "--save", file});
    CHECK(read_file(path_of(file)) == authors_scenario);
    run_hitlab({"play", file, "--save", file, "--set", "speed=3"});
    CHECK(holds(file, "speed = 3"));
    CHECK(holds(file, "expect = \"hit\""));

    run_hitlab({"play", file, "--save", file}, "fire 1 1\n");
    CHECK(run_hitlab({"check", file}).status == 0);
    for (const char* words :
         {"# For Monday", "# just short", "\"near\"", "fire 67 9", "fire 1 1"}) {
        CHECK(holds(file, words));
    }
}

TEST_CASE("--save: next in a lesson keeps the shots, and it says first what is not kept")
{
    const Scratch scratch;
    const std::string lesson = scratch.write("lesson.toml", "game='klunk'\n[[step]]\n[[step]]\n");
    const std::string file = name_of(scratch.path("run.toml"));
    const Output output =
        run_hitlab({"play", lesson, "--save", file}, "left\nnext\nquit\n", cli::Stream::terminal);
    CHECK(output.says("is not kept"));
    CHECK(holds(file, "left"));
}

#ifndef _WIN32
TEST_CASE("--save: a link stays a link, even if its file is not there yet")
{
    const Scratch scratch;
    std::filesystem::create_symlink("real.toml", scratch.path("link.toml"));
    run_hitlab({"play", "klunk", "--save", name_of(scratch.path("link.toml"))}, "up\n");
    CHECK(std::filesystem::is_symlink(scratch.path("link.toml")));
    CHECK(holds(name_of(scratch.path("real.toml")), "up"));
}

TEST_CASE("the user's folder: a relative XDG_CONFIG_HOME is ignored")
{
    setenv("XDG_CONFIG_HOME", "relative", 1);
    CHECK(config_folder().value_or("/").is_absolute());
    unsetenv("XDG_CONFIG_HOME");
}
#endif

TEST_CASE("pasted text: a code fence opens, and a word processor's characters are named")
{
    const std::string run = "game = \"target\"\ninputs = [\"fire 67 9.5\"]\nexpect = \"hit\"\n";
    CHECK(checked("```toml\n" + run + "```\n").says("1 outcome as expected"));
    CHECK(checked("Try this:\r\n```\r\n" + run + "```\r\nIt hits.").says("1 outcome as expected"));
    CHECK(checked("Look\n```\n" + run + "sede = 1\n```").says("line 6: unknown key"));
    CHECK(checked(run + "title = '''\n```\ncode\n```'''\n").says("1 outcome as expected"));
    CHECK(checked(run + "title = \u201CHi\u201D").says("line 4: it has a curly quote (\u201C)"));
    const Output hard_space = checked(run + "seed\u00A0= 1");
    CHECK((hard_space.status == 0 || hard_space.says("line 4: it has a no-break space")));
}

TEST_CASE("a folder given as a file is called one")
{
    const Scratch scratch;
    CHECK(run_hitlab({"play", name_of(scratch.folder())}).says("it is a folder"));
}

TEST_CASE("play: a click that could be read two ways keeps its reading, with a warning")
{
    const Output output = run_hitlab({"play", "numbers", "--json"}, "click 10,20 3\n");
    CHECK(output.status == 0);
    CHECK(output.out.find("click 10.2 3 ") != std::string::npos);
    CHECK(output.err.find("write 'click 10 20 3'") != std::string::npos);
    CHECK(checked("game='numbers'\ninputs=['click 10,20 3']").says("write 'click 10 20 3'"));
    CHECK(run_hitlab({"play", "numbers"}, "click 10,5 20,5\nclick 1,2,3\n").err.empty());
}

TEST_CASE("check: an answer must be among the choices, and must not contradict the rules")
{
    const auto question = [](const std::string& keys) {
        return checked("game='target'\n[[step]]\nask='Hit?'\ninputs=['fire 67 9']\n" + keys);
    };
    CHECK(question("choices=['Hit', 'Miss']\nanswer='Miss'").status == 0);
    CHECK(question("choices=[4, 5]\nanswer=4").status == 0);
    CHECK(question("choices=['Hit', 'Miss']\nanswer='No'").status == 1);
    CHECK(question("choices=['Hit', 'Miss']\nanswer='Hit'").says("but the rules give miss"));
    CHECK(question("answer='Hit!'").status == 1);
    CHECK(question("choices=['Hit']\nanswer='Hit'").says("line 5: choices must be a list of two"));
    CHECK(checked("game='target'\n[[step]]\nthen='So'").says("add ask"));
}

TEST_CASE("check: it counts an answer as checked only if the rules gave it")
{
    const std::string step = "[[step]]\ngame='target'\nask='Well?'\ninputs=['fire 67 9']\n";
    const std::string outcome = step + "answer='Miss'\n";
    const std::string hint = step + "choices=['More force', 'Less force']\nanswer='Less force'\n";
    CHECK(checked(outcome).out.ends_with("compare; 1 answer checked\n"));
    CHECK(checked(hint).out.ends_with("compare; 1 answer that Hitlab cannot check\n"));
    CHECK(checked(outcome + hint + hint).says("1 answer checked; 2 answers that Hitlab cannot"));
}

TEST_SUITE_END();
