// The real program in a real window, under Xvfb, worked by xdotool.

#include "support/process.h"
#include "support/scratch.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>

using namespace hitlab;
using namespace hitlab::tests;
using nlohmann::json;

namespace {

constexpr int skipped = 77; // tests/CMakeLists.txt tells CTest
const std::string program = "'" HITLAB_PROGRAM "'";

bool is_installed(const std::string& tool)
{
    return !output_of("command -v " + tool).empty();
}

// In CI nothing is skipped, so a missing tool fails.
bool may_skip_without(const std::string& tool)
{
    return std::getenv("CI") == nullptr && !is_installed(tool);
}

class Desktop {
public:
    explicit Desktop(const std::string& size = "1280x720")
        : server_("exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 " + size +
                  "x24 2>/dev/null"),
          display_(":" + server_.read_line().value())
    {
    }

    // No XDG_RUNTIME_DIR, and a home and a working folder that the test can look at.
    std::string command(const std::string& words) const
    {
        return "cd '" + name_of(folder.folder()) +
               "' && exec env -u XDG_RUNTIME_DIR -u XDG_CONFIG_HOME "
               "-u WAYLAND_DISPLAY HOME='" +
               name_of(home.folder()) + "' DISPLAY=" + display_ + " " + words;
    }

    std::string run(const std::string& words) const { return output_of(command(words)); }

    Scratch folder;
    Scratch home;

private:
    Process server_;
    std::string display_;
};

class App {
public:
    App(const Desktop& desktop, const std::string& arguments)
        : desktop_(desktop), process_(desktop.command(program + " --echo " + arguments + " 2>&1")),
          line_(json::parse(process_.read_line().value())), // a stray message would be no JSON
          window_(desktop.run("xdotool search --sync --onlyvisible --class hitlab"))
    {
        xdotool("windowfocus --sync " + window_);
    }

    std::string xdotool(const std::string& words) const { return desktop_.run("xdotool " + words); }
    std::string about_the_window(const std::string& question) const
    {
        return xdotool(question + " " + window_);
    }

    void click(double x, double y) const
    {
        const json& canvas = line_["canvas"];
        const auto pixel = [&](const char* axis, double place) {
            return std::to_string(std::lround(canvas[axis].get<double>() +
                                              place * canvas["size"].get<double>() / 500));
        };
        xdotool("mousemove --window " + window_ + " " + pixel("x", x) + " " + pixel("y", y) +
                " click 1");
    }

    const json& next() { return line_ = json::parse(process_.read_line().value()); }
    Process& process() { return process_; }

private:
    const Desktop& desktop_;
    Process process_;
    json line_;
    std::string window_;
};

void clear_the_board(App& app)
{
    app.click(250, 250);
    const json numbers = app.next()["numbers"];
    REQUIRE(numbers.size() == 10);
    for (const json& number : numbers) {
        app.click(number["x"].get<double>() + 6, number["y"]);
        CHECK(app.next()["outcome"] == "oops");
        app.click(number["x"].get<double>() + 4, number["y"]);
        CHECK(app.next()["outcome"] == (number == numbers.back() ? "clear" : "good"));
    }
}

// A window at rest neither wakes up nor uses processor time, for longer than one tick of a clock.
bool comes_to_rest(const Process& process)
{
    const std::string activity = "cd /proc/" + std::to_string(process.id()) +
                                 "; grep ^voluntary status; cut -d' ' -f14,15 stat";
    for (int tries = 0; tries < 15; ++tries) {
        const std::string before = output_of(activity);
        std::this_thread::sleep_for(std::chrono::milliseconds(1500));
        if (output_of(activity) == before) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("numbers is played to its end and the next start has the run")
{
    const Desktop desktop;
    App app(desktop, "numbers");
    clear_the_board(app);
    app.xdotool("key ctrl+q");
    CHECK(app.process().exit_status() == 0);
    CHECK(desktop.folder.file_count() == 0);
    CHECK(read_file(desktop.home.path(".config/hitlab/last-numbers.toml"))
              .find("expect = \"clear\"") != std::string::npos);
}

TEST_CASE("target is hit by typing into the fields and then the window rests")
{
    const Desktop desktop;
    App app(desktop, "target");
    app.xdotool(
        "key Tab sleep 0.3 key 6 7 Tab sleep 0.3 key 9 comma 5 Return sleep 0.3 key Return");
    CHECK(app.next()["message"] == "Target hit!");
    CHECK(comes_to_rest(app.process()));
}

TEST_CASE("klunk is played to its end with a home that cannot be written")
{
    const Desktop desktop;
    desktop.home.write(".config", "a file, so that no folder can be made there, even by root");
    App app(desktop, "klunk");
    app.xdotool("key Up r Right r Right Right");
    for (int move = 0; move < 5; ++move) {
        CHECK(app.next()["outcome"] == "moved");
    }
    CHECK(app.next()["visible"] == 0.5);
    app.xdotool("key ctrl+q");
    CHECK(app.process().exit_status() == 0);
}

TEST_CASE("classic numbers is a 500 by 500 window that the click after Clear closes")
{
    const Desktop desktop;
    App app(desktop, "numbers --classic");
    CHECK(app.about_the_window("getwindowname") == "Project4");
    CHECK(app.about_the_window("getwindowgeometry").ends_with("500x500"));
    clear_the_board(app);
    app.click(10, 10);
    CHECK(app.process().exit_status() == 0);
}

TEST_CASE("classic target takes fast typing")
{
    const Desktop desktop;
    App app(desktop, "target --classic");
    app.xdotool("key --delay 0 6 7 Return 9 period 5 Return");
    CHECK(app.next()["input"] == "fire 67 9.5");
}

TEST_CASE("at 200 per cent the window is scaled once and clicks land" *
          doctest::skip(may_skip_without("xprop")))
{
    const Desktop desktop("2560x1440");
    desktop.run("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 192'");
    App app(desktop, "numbers");
    CHECK(app.about_the_window("getwindowgeometry").ends_with("2560x1440"));
    clear_the_board(app);
}

TEST_CASE("minimised it rests although its clock runs and it still quits" *
          doctest::skip(may_skip_without("openbox") || may_skip_without("wmctrl")))
{
    const Desktop desktop;
    Process manager(desktop.command("openbox --startup 'echo started' 2>/dev/null"));
    REQUIRE(manager.read_line().has_value());
    App app(desktop, "numbers");
    app.xdotool("key Return");
    CHECK(app.next()["outcome"] == "started");
    app.about_the_window("windowminimize --sync");
    CHECK(comes_to_rest(app.process()));
    desktop.run("wmctrl -c Hitlab");
    CHECK(app.process().exit_status() == 0);
}

TEST_CASE("a layout from a larger screen opens whole on a small one")
{
    const Desktop desktop("1024x768");
    std::filesystem::create_directories(desktop.home.path(".config/hitlab"));
    desktop.home.write(".config/hitlab/imgui.ini", "[Hitlab][Layout]\nWidth=3800\nHeight=2100\n");
    App app(desktop, "klunk");
    CHECK(app.about_the_window("getwindowgeometry").ends_with("1024x768"));
    app.xdotool("key Up");
    CHECK(app.next()["canvas"]["size"] == 500);
}

TEST_CASE("with no display or an old OpenGL there is one message and status 1")
{
    const Desktop desktop;
    for (const std::string machine : {"env -u DISPLAY ", "env MESA_GL_VERSION_OVERRIDE=2.1 "}) {
        Process hitlab(desktop.command(machine + program + " 2>&1"));
        CHECK(hitlab.read_line().value().find("hitlab play") != std::string::npos);
        CHECK_FALSE(hitlab.read_line().has_value());
        CHECK(hitlab.exit_status() == 1);
    }
}

TEST_CASE("however the terminal's run is ended, --save has written it")
{
    for (const int signal : {SIGTERM, SIGHUP, SIGKILL}) {
        CAPTURE(signal);
        const Scratch scratch;
        const std::string folder = "'" + name_of(scratch.folder()) + "'";
        const std::string play = program + " play klunk --json --save run.toml <in";
        const std::string feed = "cd " + folder + " && mkfifo in && exec 3<>in && echo left >in";
        Process hitlab(std::string(feed).append(" && exec ").append(play));
        REQUIRE((hitlab.read_line() && hitlab.read_line()));
        for (int nap = 0; signal == SIGKILL && nap < 500 && !exists(scratch.path("run.toml"));
             ++nap) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        kill(hitlab.id(), signal);
        CHECK(hitlab.exit_status() == -1);
        CHECK(read_file(scratch.path("run.toml")).find("left") != std::string::npos);
    }
}

TEST_CASE("with its output closed, --save still writes every input")
{
    const Scratch scratch;
    const std::string file = name_of(scratch.path("run.toml"));
    output_of("yes up | head -n 3000 | " + program + " play klunk --json --save '" + file +
              "' 2>&1 | head -n 1");
    CHECK(output_of("grep -c up '" + file + "'") == "3000");
}

TEST_CASE("a signal ends the window only once its run is kept")
{
    const Desktop desktop;
    App app(desktop, "klunk");
    app.xdotool("key Left");
    app.next();
    kill(app.process().id(), SIGTERM);
    app.process().exit_status();
    CHECK(read_file(desktop.home.path(".config/hitlab/last-klunk.toml")).find("left") !=
          std::string::npos);
}

TEST_CASE("zooming follows the printed + and - on other keyboards" *
          doctest::skip(may_skip_without("setxkbmap")))
{
    // The X key codes of the keys that print them, with no Shift. On the French one + is on the =
    // key.
    struct Keyboard {
        const char* layout;
        const char* plus;
        const char* minus;
    };
    for (const Keyboard keyboard :
         {Keyboard{"de", "35", "61"}, {"es", "35", "61"}, {"se", "20", "61"}, {"fr", "21", "15"}}) {
        INFO(std::string(keyboard.layout));
        const Desktop desktop;
        desktop.run(std::string("setxkbmap ") + keyboard.layout);
        App app(desktop, "klunk");
        for (const char* key : {keyboard.plus, keyboard.plus, keyboard.plus, keyboard.minus}) {
            app.xdotool(std::string("keydown 37 key ") + key + " keyup 37"); // 37 is Ctrl
        }
        app.xdotool("key 111"); // Up
        app.next();
        kill(app.process().id(), SIGTERM);
        app.process().exit_status();
        CHECK(read_file(desktop.home.path(".config/hitlab/imgui.ini")).find("Zoom=120") !=
              std::string::npos);
    }
}

TEST_CASE("a save that is killed half way leaves the old file whole")
{
    const Scratch scratch;
    const std::string file = scratch.write("run.toml", "old");
    const auto status_with_limit = [&](const std::string& blocks) {
        return output_of("ulimit -c 0; ulimit -f " + blocks + "; yes up | head -n 500 | " +
                         program + " play klunk --save '" + file + "' >/dev/null; echo $?");
    };
    CHECK(std::stoi(status_with_limit("1")) == 128 + SIGXFSZ); // so it did die while writing
    CHECK(read_file(file) == "old");
    CHECK(std::stoi(status_with_limit("unlimited")) == 0);
    CHECK(read_file(file).size() > 500 * std::string("\"up\",\n").size());
}

int main(int argc, char** argv)
{
    if (is_installed("Xvfb") && is_installed("xdotool")) {
        return doctest::Context(argc, argv).run();
    }
    std::cout << "The window tests need Xvfb and xdotool (Debian: xvfb xdotool).\n";
    return std::getenv("CI") != nullptr ? 1 : skipped;
}
