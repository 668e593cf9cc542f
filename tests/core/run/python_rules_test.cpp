// The Python that Why shows must do what the compiled rules do.

#include "catalog.h"
#include "core/programs/child.h"
#include "core/run/listing.h"
#include "core/run/rule_calls.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <set>

using namespace hitlab;
using namespace hitlab::tests;
using nlohmann::json;

namespace {

std::vector<json> answers_of_python(std::string_view rules, const std::vector<RuleCall>& calls)
{
    std::string lines;
    for (const RuleCall& call : calls) {
        const json line{{"mistake", call.mistake},
                        {"name", call.name},
                        {"arguments", call.arguments},
                        {"draws", call.draws}};
        lines += line.dump() + "\n";
    }
    const ScratchFolder folder;
    folder.write("rules.py", rules);
    folder.write("calls", lines);
    const CancelFlag not_cancelled{false};
    const std::string script = HITLAB_FIXTURES "/../programs/run_rules.py";
    Child python({.command = {std::getenv("HITLAB_PYTHON"), "-B", script, "rules.py", "calls"},
                  .folder = folder.path(),
                  .errors = Launch::Errors::with_output},
                 not_cancelled);
    std::string output;
    std::vector<json> answers;
    while (const std::optional<std::string> line = python.read_line(Child::Seconds(120))) {
        if (line->starts_with('{')) {
            answers.push_back(json::parse(*line));
        } else {
            output += *line + "\n";
        }
    }
    REQUIRE_MESSAGE(answers.size() == calls.size(), output);
    return answers;
}

bool is_same_result(const RuleCall& call, const json& result)
{
    if (call.name != "end_point") {
        return result == call.result;
    }
    // Python's sine may come from another library, and the game rounds this point anyway.
    return std::hypot(result[0].get<double>() - call.result[0].get<double>(),
                      result[1].get<double>() - call.result[1].get<double>()) < 1e-10;
}

std::string unindented(const RuleLine& line)
{
    const std::string text = text_of(line.tokens);
    return text.substr(text.find_first_not_of(' '));
}

// Each comparison, with the Python line beside which Why would show it.
json comparisons_shown(const Listing& function, const RuleCall& call)
{
    json shown = json::array();
    for (const Reading& reading : call.readings) {
        for (const RuleLine& line : function.python) {
            if (reading.result && line.shows(reading.site)) {
                shown.push_back({unindented(line), reading.left, reading.comparison, reading.right,
                                 *reading.result});
            }
        }
    }
    return shown;
}

json comparisons_made(const Listing& function, const json& answer)
{
    json made = json::array();
    for (const json& comparison : answer["comparisons"]) {
        for (const RuleLine& line : function.python) {
            if (!line.source_lines.empty() && comparison[0] == unindented(line)) {
                made.push_back(comparison);
            }
        }
    }
    return made;
}

bool is_of(const RuleCall& call, const Listing& function)
{
    return call.name == function.name &&
           (call.mistake.empty() ? function.file == "rules.cpp" : function.space == call.mistake);
}

// The first call at which the two languages part, or nothing.
std::string first_drift(const Game& game)
{
    const std::vector<Listing> functions = functions_of(game);
    const std::vector<RuleCall> calls = calls_of_rules(game);
    const std::vector<json> answers = answers_of_python(python_rules_of(game)->bytes, calls);
    std::set<const Listing*> called;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const RuleCall& call = calls[index];
        const Listing& function =
            *std::find_if(functions.begin(), functions.end(),
                          [&](const Listing& any) { return is_of(call, any); });
        called.insert(&function);
        const json shown = comparisons_shown(function, call);
        if (!is_same_result(call, answers[index]["result"]) ||
            shown != comparisons_made(function, answers[index])) {
            return std::string(call.mistake) + " " + std::string(call.name) +
                   call.arguments.dump() + "\nC++: " + call.result.dump() + shown.dump() +
                   "\nPython: " + answers[index].dump();
        }
    }
    for (const Listing& function : functions) {
        const bool is_shown =
            std::any_of(function.python.begin(), function.python.end(),
                        [](const RuleLine& line) { return !line.source_lines.empty(); });
        if (is_shown && !called.contains(&function)) {
            return "rule_calls.cpp never calls " + std::string(function.name);
        }
    }
    return "";
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("why: each Python rule and mistake compares and returns what the compiled one does")
{
    for (const char* id : {"numbers", "target", "klunk"}) {
        const std::string drift = first_drift(game_named(id));
        CHECK_MESSAGE(drift.empty(), drift);
    }
}

TEST_CASE("why: a drift planted in the Python is found")
{
    struct Drift {
        std::string_view game, right, drifted, function;
    };
    for (const Drift& drift :
         {Drift{"target", "and top_ok", "or top_ok", "is_hit"},
          Drift{"klunk", "round(place, 9)", "place", "new_position"},
          Drift{"numbers", "round(distance, 9)", "round(distance, 8)", "is_good_click"}}) {
        Game game = game_named(drift.game);
        std::string python(python_rules_of(game)->bytes);
        python.replace(python.find(drift.right), drift.right.size(), drift.drifted);
        game.files.insert(game.files.begin(), {"rules.py", python});
        game.mistakes.clear(); // the right rules are enough, and quicker
        CHECK(first_drift(game).starts_with(" " + std::string(drift.function) + "["));
    }
}

TEST_SUITE_END();
