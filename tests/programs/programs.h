#pragma once

// Tests students' programs as `hitlab test --json` does. tests/fixtures/programs holds them.

#include "cli/terminal.h"
#include "kit/testing/assignment.h"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace hitlab::tests {

struct Tested {
    nlohmann::json json; // one program's line

    std::string program() const { return json.at("program"); }
    std::string status() const { return json.at("status"); }

    const nlohmann::json& test(std::string_view id) const
    {
        for (const nlohmann::json& each : json.at("tests")) {
            if (each.at("id") == id) {
                return each;
            }
        }
        throw std::out_of_range("no test " + std::string(id));
    }

    // The ids of the tests with that status, joined by commas.
    std::string with_status(std::string_view status) const
    {
        std::string ids;
        for (const nlohmann::json& each : json.at("tests")) {
            if (each.at("status") == status) {
                ids += (ids.empty() ? "" : ",") + each.at("id").get<std::string>();
            }
        }
        return ids;
    }
};

// Hitlab's own rules, with a count of the runs so far.
struct CountedRules : OwnRules {
    explicit CountedRules(const Game& game) : OwnRules(game, {Settings(game.settings)}) {}

    std::vector<Record> run(std::span<const Script> scripts) override
    {
        runs += scripts.size();
        return OwnRules::run(scripts);
    }

    std::size_t runs = 0;
};

// What the window shows beside the picture, once those moves have been played.
inline Review review_after(Tester& tester, Subject& subject, std::span<const Input> moves,
                           Seed seed = 1)
{
    const Script script = tester.script_for(moves, seed);
    const Record record = subject.run_one(script);
    PlaySoFar play{.seed = seed, .is_at_rest = true};
    for (const Event& event : record.events) {
        if (event.as<Asked>() != nullptr && play.exchanges.size() < script.replies.size()) {
            play.exchanges.push_back({event, script.replies[play.exchanges.size()]});
        }
    }
    if (record.window() != nullptr) {
        play.picture.events.push_back({*record.window()});
    }
    for (const Event* event : record.standing()) {
        play.picture.events.push_back(*event);
    }
    return tester.review(play);
}

inline std::string fixture(const std::string& name)
{
    return HITLAB_FIXTURES "/programs/" + name;
}

// `arguments` names files, a folder (which is tested on all cores) or a game, and may have flags.
inline std::vector<Tested> test_all(std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), {"test", "--json"});
    const Output output = run_hitlab(arguments);
    std::vector<Tested> all;
    for (const std::string& line : output.lines()) {
        all.push_back({nlohmann::json::parse(line)});
    }
    REQUIRE_MESSAGE(!all.empty(), output.err);
    return all;
}

inline Tested test_one(std::vector<std::string> arguments)
{
    return test_all(std::move(arguments)).front();
}

} // namespace hitlab::tests
