#pragma once

// The result of each test.

#include "target/testing/reading/interview.h"
#include "target/testing/shots.h"

namespace hitlab::target {

// All that the results are drawn from.
struct Trial {
    const Game& game;
    const Demands& demands;
    const Record& first_run;
    Shots shots;
    Shots second_go; // a few shots that each follow another in the same run
    Boards boards;
    std::vector<std::string> notes; // about the program as a whole
};

// The first is decided on the wide probes, so that it need not wait for the close ones.
void decide_the_shot(const Trial& trial, Results& results);
void decide_the_rest(const Trial& trial, Results& results);

// For a program that never got as far as a shot.
void decide_without_a_shot(const Interview& interview, Results& results);

World world_of(const Trial& trial);

} // namespace hitlab::target
