#include "core/run/game_check.h"

#include "core/run/listing.h"
#include "core/run/replay.h"
#include "core/text/input_line.h"
#include "core/text/names.h"

#include <set>

namespace hitlab {
namespace {

using Faults = std::vector<std::string>;

constexpr std::size_t most_checks = 16; // a map's cell has a bit for each

void check_names(std::string_view what, const Names& ids, Faults& faults)
{
    std::set<std::string_view> seen;
    for (const std::string_view id : ids) {
        if (id.empty() || plain_name(id) != id || !seen.insert(id).second) {
            faults.push_back(std::string(what) + " " + in_quotes(id) +
                             ": an id must be in small letters and differ from the others");
        }
    }
}

// The sliders, the canvas and the maps all play the first action.
void check_actions(const Game& game, Faults& faults)
{
    const auto is_arrow = [](const Action& action) {
        return action.control != Control::sliders && action.control != Control::click;
    };
    std::set<std::string_view> letters;
    for (const Action& action : game.actions) {
        const std::string name = "action " + in_quotes(action.id);
        const bool is_first = &action == &game.actions.front();
        if (!is_first && (action.control == Control::click || !action.values.empty())) {
            faults.push_back(name + ": an action with values, or a click, must come first");
        }
        if (is_arrow(action) && !action.values.empty()) {
            faults.push_back(name + ": an arrow key cannot give values");
        }
        if (action.values.size() > Input::most_values ||
            (action.control == Control::click && action.values.size() != 2)) {
            faults.push_back(name + ": a click has 2 values, and no action has more than 4");
        }
        if (!letters.insert(action.id.substr(0, 1)).second) {
            faults.push_back(name + ": its first letter is its key, and another action has it");
        }
    }
}

void check_moment(const Game& game, std::span<const Listing> functions, const Moment& moment,
                  Faults& faults)
{
    const Outcome outcome = moment.round->verdict().outcome;
    if (std::find(game.outcomes.begin(), game.outcomes.end(), outcome) == game.outcomes.end()) {
        faults.push_back("outcome " + in_quotes(outcome.id) + ": the game's .outcomes lacks it");
    }
    for (const Reading& reading : moment.trace.readings()) {
        if (std::none_of(functions.begin(), functions.end(),
                         [&](const Listing& function) { return function.holds(reading.site); })) {
            faults.push_back(in_quotes(reading.site.code) +
                             ": Why cannot find its function, which must take Trace& trace and "
                             "start in the first column of a .cpp file in the game's folder");
        }
    }
}

void check_run(const Scenario& run, std::span<const Listing> functions, Faults& faults)
{
    Moment moment(*run.game, run.setup);
    check_moment(*run.game, functions, moment, faults);
    for (const Input& input : run.inputs) {
        moment.play(input);
        check_moment(*run.game, functions, moment, faults);
    }
}

void check_python(const Game& game, const Listing& function, Faults& faults)
{
    if (python_rules_of(game) == nullptr) {
        return;
    }
    const Names mistakes = ids_of(game.mistakes);
    const bool is_wrong = std::count(mistakes.begin(), mistakes.end(), function.space) > 0;
    const std::string name =
        is_wrong ? "mistake " + in_quotes(function.space) : "rule " + in_quotes(function.name);
    if (function.python.empty()) {
        faults.push_back(name + ": rules.py needs `def " + std::string(function.name) + "`" +
                         (is_wrong ? " in `class " + std::string(function.space) + "`" : ""));
    }
    for (const std::string& code : function.missing_in_python) {
        faults.push_back(name + ": its Python has no line for " + in_quotes(code));
    }
}

void check_mistake(const Game& game, std::span<const Listing> functions, const Mistake& mistake,
                   Faults& faults)
{
    const std::string name = "mistake " + in_quotes(mistake.id);
    if (const std::optional<Comparison> pair = compare(game, functions, mistake)) {
        check_python(game, *pair->wrong, faults);
        check_python(game, *pair->right, faults);
    } else {
        faults.push_back(name + ": Why needs its function in `namespace " +
                         std::string(mistake.id) + "`, under the name of the right one");
    }
    try {
        Scenario example = example_of(game, mistake);
        if (!Replay(example, 0).first_difference) {
            faults.push_back(name + ": its example does not expose it");
        }
        check_run(example, functions, faults);
        example.setup.mistake = nullptr;
        check_run(example, functions, faults);
    } catch (const std::exception& error) {
        faults.push_back(name + ": " + error.what());
    }
}

} // namespace

std::vector<std::string> faults_in_game(const Game& game)
{
    if (game.actions.empty() || game.rounds.start == nullptr) {
        return {"a game needs .rounds and at least one action"};
    }
    Faults faults;
    Names parameters = ids_of(game.settings);
    for (const Parameter& value : game.actions.front().values) {
        parameters.push_back(value.id);
    }
    check_names("setting or value", parameters, faults);
    check_names("action", ids_of(game.actions), faults);
    check_names("outcome", ids_of(game.outcomes), faults);
    check_names("overlay", ids_of(game.overlays), faults);
    check_names("mistake", ids_of(game.mistakes), faults);
    check_actions(game, faults);
    for (const Parameter& setting : game.settings) {
        if (setting.held(setting.start) != setting.start) {
            faults.push_back("setting " + in_quotes(setting.id) + ": it starts outside its limits");
        }
    }
    if (game.checks.size() > most_checks) {
        faults.emplace_back("a game has at most 16 checks");
    }
    if (!faults.empty()) {
        return faults; // playing it would only stumble over these
    }

    const std::vector<Listing> functions = functions_of(game);
    try {
        Scenario run = fresh_scenario(game, 1);
        run.inputs = {default_input(game), default_input(game)};
        check_run(run, functions, faults);
    } catch (const std::exception& error) {
        return {error.what()};
    }
    for (const Listing& function : functions) {
        if (std::any_of(function.cpp.begin(), function.cpp.end(),
                        [](const RuleLine& line) { return !line.source_lines.empty(); })) {
            check_python(game, function, faults);
        }
    }
    for (const Mistake& mistake : game.mistakes) {
        check_mistake(game, functions, mistake, faults);
    }
    const std::set<std::string> each_once(faults.begin(), faults.end());
    return {each_once.begin(), each_once.end()};
}

} // namespace hitlab
