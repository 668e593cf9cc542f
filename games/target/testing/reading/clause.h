#pragma once

// Cuts a line into clauses, each of which says one thing.

#include "target/testing/reading/words.h"

namespace hitlab::target {

using Clause = Senses;

std::vector<Clause> clauses_of(const Senses& senses); // without the words of no importance

bool has_any(const Clause& clause, std::initializer_list<Sense> senses);
bool has_only(const Clause& clause, std::initializer_list<Sense> senses);
bool has_an_amount(const Clause& clause);   // more, less, big or small
bool names_a_control(const Clause& clause); // the angle or the force

} // namespace hitlab::target
