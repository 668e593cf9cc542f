#pragma once

#include "kit/game.h"

namespace hitlab {

using Games = std::span<const Game>;

// Everything that decides a run.
struct Scenario {
    const Game* game = nullptr;
    Setup setup;
    std::vector<Input> inputs;
    std::optional<Seed> mystery; // set while the mistake is a secret, picked by this number

    bool operator==(const Scenario&) const = default;
};

Seed random_seed(); // short enough to read out to a class
Scenario fresh_scenario(const Game& game, Seed seed);
std::vector<const Mistake*> mystery_suspects(const Game& game);
double last_time(std::span<const Input> inputs);

// These throw BadInput, and then leave the scenario as it was.
Settings with_changes(const Game& game, Settings settings, std::span<const Change> changes);
void add_input_line(Scenario& scenario, std::string_view line);
void choose_mistake(Scenario& scenario, std::string_view id); // or "none"
void choose_mystery(Scenario& scenario, Seed number);

Scenario play_example(Scenario base, const Example& example); // the example's inputs, not base's
Scenario example_of(const Game& game, const Mistake& mistake);

} // namespace hitlab
