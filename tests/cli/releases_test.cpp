// What a release answered, it must go on answering. Fields and list entries may be added.

#include "cli/terminal.h"
#include "core/files/files.h"
#include "core/testing/system_rules.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#ifdef HITLAB_HAS_A_WINDOW
#include "gui/platform/user_folder.h"
#endif

using namespace hitlab;
using namespace hitlab::tests;
using nlohmann::json;

namespace {

const json& entry_with_id(const json& list, const json& id)
{
    const auto found = std::find_if(list.begin(), list.end(),
                                    [&id](const json& entry) { return entry.at("id") == id; });
    REQUIRE_MESSAGE(found != list.end(), id.dump() << " is gone");
    return *found;
}

// NOLINTNEXTLINE(misc-no-recursion): JSON nests
void check_kept(const json& released, const json& now)
{
    if (released.is_object()) {
        for (const auto& field : released.items()) {
            INFO(field.key());
            REQUIRE(now.contains(field.key()));
            check_kept(field.value(), now[field.key()]);
        }
    } else if (released.is_array() && !released.empty() && released.front().contains("id")) {
        for (const json& entry : released) {
            check_kept(entry, entry_with_id(now, entry["id"]));
        }
    } else if (released != "...") {
        CHECK(now == released);
    }
}

std::string with_the_fixtures_folder(std::string text)
{
    const std::string mark = "FIXTURES";
    const std::size_t at = text.find(mark);
    return at == std::string::npos ? text : text.replace(at, mark.size(), HITLAB_FIXTURES);
}

void check_command(const json& released)
{
    INFO(released["arguments"].dump());
    std::vector<std::string> arguments = released["arguments"];
    arguments.back() = with_the_fixtures_folder(arguments.back());
    const Output output = run_hitlab(arguments, released["input"]);
    CHECK(output.status == released.value("status", 0));
    std::vector<std::string> lines = output.lines();
    if (on_windows && std::ranges::count(arguments, "--csv") > 0) { // each starts with a path
        for (std::string& line : lines) {
            std::ranges::replace(line, '\\', '/');
        }
    }
    const std::string of_a_busy_machine =
        R"("It is slow to run, so Hitlab tried fewer inputs than usual.")";
    for (std::string& line : lines) {
        line.resize(line.size() -
                    (line.ends_with(of_a_busy_machine) ? of_a_busy_machine.size() : 0));
    }
    REQUIRE(lines.size() == released["output"].size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const json expected =
            json::parse(with_the_fixtures_folder(released["output"][index].dump()));
        check_kept(expected, expected.is_string() ? json(lines[index]) : json::parse(lines[index]));
    }
}

// Gives how many there were.
int check_commands_of(const std::string& release)
{
    std::istringstream pinned(read_file(HITLAB_FIXTURES "/releases/" + release + "/answers.jsonl"));
    int commands = 0;
    for (std::string line; std::getline(pinned, line); ++commands) {
        check_command(json::parse(line));
    }
    return commands;
}

} // namespace

TEST_CASE("release fc5701e: its commands give the same answers" * doctest::test_suite("cli"))
{
    CHECK(check_commands_of("fc5701e") == 30);
}

TEST_CASE("release 6c6a43d: its commands give the same answers" * doctest::test_suite("process"))
{
    CHECK(check_commands_of("6c6a43d") == 19);
}

#ifdef HITLAB_HAS_A_WINDOW
TEST_CASE("release 6c6a43d: its user's folder opens whole" * doctest::test_suite("gui"))
{
    gui::UserFolder folder(path_of(HITLAB_FIXTURES "/releases/6c6a43d/user-folder"));
    gui::Workbench bench(
        {all_games()}, [] {}, folder.read_progress());
    folder.load(bench);
    CHECK(bench.preferences.theme == Theme::dark);
    CHECK(bench.kept_step("target-lesson") == 2);
    REQUIRE(bench.last_runs.runs.size() == 1);
    CHECK(bench.last_runs.runs.front().game->id == "klunk");
    CHECK(bench.last_runs.runs.front().inputs.size() == 3);
}
#endif
