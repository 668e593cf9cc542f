#pragma once

// A game's functions as Why shows them.

#include "core/run/rule_line.h"

namespace hitlab {

struct Listing {
    std::string_view file;
    std::string_view name;
    std::string_view space; // the namespace that it stands in
    int first_line = 0;
    int last_line = 0;
    RuleLines cpp;                              // as compiled, without WATCH and NOTE
    RuleLines python;                           // empty unless the game's rules.py has it
    std::vector<std::string> missing_in_python; // watched code that has no line there

    bool holds(const Site& site) const;
    const RuleLines& lines(Language language) const; // C++ if there is no Python
};

struct Comparison {
    const Listing* wrong = nullptr;
    const Listing* right = nullptr;
};

const EmbeddedFile* python_rules_of(const Game& game); // its rules.py, if it has one

// Finds the functions that start in the first column, as a game's rules do.
std::vector<Listing> functions_of(const Game& game);

// The functions that the readings come from. The one that decided comes first.
std::vector<const Listing*> functions_run(std::span<const Listing> functions,
                                          std::span<const Reading> readings);

std::optional<Comparison> compare(const Game& game, std::span<const Listing> functions,
                                  const Mistake& mistake);

} // namespace hitlab
