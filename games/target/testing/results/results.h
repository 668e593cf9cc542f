#pragma once

// The result of each test.

#include "target/testing/reading/interview.h"
#include "target/testing/results/trial.h"

namespace hitlab::target {

// The first is decided on the wide probes, so that it need not wait for the close ones.
void decide_the_shot(const Trial& trial, Results& results);
void decide_the_rest(const Trial& trial, Results& results);

// For a program that never got as far as a shot.
void decide_without_a_shot(const Interview& interview, Results& results);

Result verdict_result(const Trial& trial, const Results& results);     // verdict_result.cpp
Result hints_given_result(const Trial& trial, const Results& results); // hint_results.cpp
Result hints_true_result(const Trial& trial, const Results& results);

} // namespace hitlab::target
