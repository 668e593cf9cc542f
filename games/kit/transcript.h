#pragma once

#include "kit/verdict.h"

namespace hitlab {

// One verdict for each input. The right rules, a mistake and a student's program all leave one, and
// whatever compares two does not care whose they are.
using Transcript = std::vector<Verdict>;

// The names of all that a player would see differ: "the outcome", "the place", "the angle hint".
std::vector<std::string_view> differences(const Verdict& one, const Verdict& other);

// The index of the first input that two transcripts of the same inputs judge differently.
std::optional<std::size_t> first_difference(const Transcript& one, const Transcript& other);

} // namespace hitlab
