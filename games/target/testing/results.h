#pragma once

// From what the judges make of each shot to one result for each test.

#include "target/testing/judges.h"
#include "target/testing/reading/interview.h"

namespace hitlab::target {

// All that the results are drawn from.
struct Trial {
    const Game& game;
    const Demands& demands;
    const Dialogue& dialogue;
    std::span<const Attempt> attempts; // the first is on the first board
    bool has_measured_the_factor = false;
    bool has_random_target = false;
    const Trial* second_go = nullptr; // a few shots that each follow another in the same run
    std::vector<std::string> notes;   // about the program as a whole
};

// The first is decided on the wide probes, so that it need not wait for the close ones.
TestResult shot_result(const Trial& trial);
void report_other_results(const Trial& trial, TestStatus shot, const Tester::Report& report);

// For a program that never got as far as a shot.
void report_no_shot(const Game& game, const Interview& interview, const Tester::Report& report);

World world_of(const Trial& trial);

Input input_of(Aim aim);

} // namespace hitlab::target
