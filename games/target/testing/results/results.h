#pragma once

// The result of each test.

#include "target/testing/reading/interview.h"
#include "target/testing/results/evidence.h"

namespace hitlab::target {

// The first is decided on the wide probes, so that it need not wait for the close ones.
void decide_the_shot(const Evidence& evidence, Results& results);
void decide_the_rest(const Evidence& evidence, Results& results);

// For a program that never got as far as a shot.
void decide_without_a_shot(const Interview& interview, Results& results);

Result verdict_result(const Evidence& evidence, const Results& results);     // verdict_result.cpp
Result hints_given_result(const Evidence& evidence, const Results& results); // hint_results.cpp
Result hints_true_result(const Evidence& evidence, const Results& results);

} // namespace hitlab::target
