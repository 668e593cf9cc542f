// What release 1.0 answered, it must go on answering. Fields and list entries may be added.

#include "cli/terminal.h"
#include "core/files/files.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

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
    } else {
        CHECK(now == released);
    }
}

} // namespace

TEST_CASE("release 1.0: its commands give the same answers" * doctest::test_suite("cli"))
{
    std::istringstream pinned(read_file(HITLAB_FIXTURES "/release-1.0/answers.jsonl"));
    int commands = 0;
    for (std::string line; std::getline(pinned, line); ++commands) {
        const json released = json::parse(line);
        INFO(released["arguments"].dump());
        const std::vector<std::string> lines =
            run_hitlab(released["arguments"], released["input"]).lines();
        REQUIRE(lines.size() == released["output"].size());
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const json& expected = released["output"][index];
            check_kept(expected,
                       expected.is_string() ? json(lines[index]) : json::parse(lines[index]));
        }
    }
    CHECK(commands == 30);
}
