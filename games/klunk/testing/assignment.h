#pragma once

#include "kit/testing/assignment.h"

namespace hitlab::klunk {

namespace test {
constexpr Test runs{"runs", "It compiles, and no walk crashes it"};
constexpr Test centre{"centre", "The circle starts in the middle"};
constexpr Test moves{"moves", "Each direction moves it that way"};
constexpr Test stops{"stops", "It asks until the centre reaches an edge"};
constexpr Test message{"message", "Then klunk! appears in the middle"};
constexpr Test half_visible{"half_visible", "Half of the circle shows where it stops"};
constexpr Test redraw{"redraw", "After each move there is one circle"};
constexpr Test crossing{"crossing", "Edge to edge takes 3 to 10 moves"};
} // namespace test

const Assignment& assignment();

std::unique_ptr<Tester> make_tester(const Game& game, Subject& subject, const Demands& demands);
bool shows_a_sign(const Game& game, Subject& subject, std::string_view source);

} // namespace hitlab::klunk
