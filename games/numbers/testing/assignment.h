#pragma once

#include "kit/testing/assignment.h"

namespace hitlab::numbers::testing {

// The titles name no values, since --set can change them. Other texts give other titles.
namespace test {
constexpr Test runs{"runs", "A whole game runs without an error"};
constexpr Test window{"window", "The window has the right size and title"};
constexpr Test start{"start", "It says Click to start, and waits"};
constexpr Test count{"count", "It deals the right number of numbers"};
constexpr Test unique{"unique", "No number is dealt twice"};
constexpr Test range{"range", "The numbers are random and in range"};
constexpr Test margin{"margin", "The places are random and inside the margin"};
constexpr Test instruction{"instruction", "The instruction appears in blue"};
constexpr Test hit_radius{"hit_radius", "A near click counts, and a far one does not"};
constexpr Test order{"order", "Only the smallest number goes"};
constexpr Test messages{"messages", "Good is green and Oops is red, with the count"};
constexpr Test clear{"clear", "Clear shows the seconds, and waits"};
} // namespace test

const Assignment& assignment();
Record own_program(const Setup& setup, const Script& script);

} // namespace hitlab::numbers::testing
