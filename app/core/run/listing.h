#pragma once

// A game's functions as they were compiled.

#include "core/text/tokens.h"

namespace hitlab {

bool differs(const Tokens& line);

struct Listing {
    std::string_view file;
    std::string_view name;
    std::string_view space; // the namespace that it stands in
    int first_line = 0;
    std::vector<Tokens> lines;

    bool holds(const Site& site) const;
};

struct Comparison {
    Listing wrong;
    Listing right;
};

// Finds the functions that start in the first column, as a game's rules do.
std::vector<Listing> functions_of(const Game& game);

// The functions that the readings come from. The one that decided comes first.
std::vector<const Listing*> functions_run(std::span<const Listing> functions,
                                          std::span<const Reading> readings);

std::optional<Comparison> compare(const Game& game, std::span<const Listing> functions,
                                  const Mistake& mistake);

} // namespace hitlab
