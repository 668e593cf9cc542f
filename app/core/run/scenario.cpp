#include "core/run/scenario.h"

#include "core/text/input_line.h"
#include "core/text/names.h"
#include "core/text/size_limits.h"

#include <random>

namespace hitlab {

Seed random_seed()
{
    return std::random_device()() % 1'000'000;
}

Scenario fresh_scenario(const Game& game, Seed seed)
{
    return {&game, {Settings(game.settings), nullptr, seed}};
}

double last_time(std::span<const Input> inputs)
{
    return inputs.empty() ? 0 : inputs.back().seconds;
}

Settings with_changes(const Game& game, Settings settings, std::span<const Change> changes)
{
    for (const Change change : changes) {
        settings.set(change);
    }
    if (game.check_together != nullptr) {
        game.check_together(settings);
    }
    return settings;
}

void add_input_line(Scenario& scenario, std::string_view line)
{
    if (const auto input = parse_input(*scenario.game, line, {last_time(scenario.inputs)})) {
        if (scenario.inputs.size() >= most_inputs) {
            throw BadInput(too_many_inputs);
        }
        scenario.inputs.push_back(*input);
    }
}

void choose_mistake(Scenario& scenario, std::string_view id)
{
    const std::vector<Mistake>& mistakes = scenario.game->mistakes;
    Names names = ids_of(mistakes);
    names.emplace_back("none");
    const std::size_t index = index_of_name("mistake", id, names);
    scenario.setup.mistake = index < mistakes.size() ? &mistakes[index] : nullptr;
    scenario.mystery.reset();
}

std::vector<const Mistake*> mystery_suspects(const Game& game)
{
    std::vector<const Mistake*> suspects;
    for (const Mistake& mistake : game.mistakes) {
        if (mistake.mystery == Mystery::may_be) {
            suspects.push_back(&mistake);
        }
    }
    return suspects;
}

void choose_mystery(Scenario& scenario, Seed number)
{
    const std::vector<const Mistake*> suspects = mystery_suspects(*scenario.game);
    if (suspects.empty()) {
        throw BadInput(std::string(scenario.game->id) + " has no mistakes to make a mystery of");
    }
    const int index = Random(number).below(static_cast<int>(suspects.size()));
    scenario.setup.mistake = suspects[static_cast<std::size_t>(index)];
    scenario.mystery = number;
}

Scenario play_example(Scenario base, const Example& example)
{
    base.setup.settings = with_changes(*base.game, base.setup.settings, example.settings);
    base.setup.seed = example.seed.value_or(base.setup.seed);
    base.inputs.clear();
    for (const std::string& line : example.inputs) {
        add_input_line(base, line);
    }
    return base;
}

Scenario example_of(const Game& game, const Mistake& mistake)
{
    Scenario scenario = play_example(fresh_scenario(game, 1), mistake.example);
    scenario.setup.mistake = &mistake;
    return scenario;
}

} // namespace hitlab
