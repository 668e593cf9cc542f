#pragma once

// A game's functions as they were compiled, cut into tokens for colouring and comparing.

#include "kit/game.h"

namespace hitlab {

enum class TokenKind { space, word, keyword, type, number, comment, watch, symbol };

struct Token {
    std::string_view text;
    TokenKind kind = TokenKind::word;
    bool differs = false; // from the other version of the function
};

bool differs(const std::vector<Token>& line);

struct Listing {
    std::string_view file;
    std::string_view name;
    std::string_view space; // the namespace that it stands in
    int first_line = 0;
    std::vector<std::vector<Token>> lines;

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
