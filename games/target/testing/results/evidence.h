#pragma once

#include "target/testing/results/shots.h"

namespace hitlab::target {

// All that the results are drawn from.
struct Evidence {
    const Game& game;
    const Demands& demands;
    const Record& first_run;
    Shots shots;
    Shots second_go; // a few shots that each follow another in the same run
    Boards boards;
    std::vector<std::string> notes; // about the program as a whole
};

constexpr const char* must_run_first = "No shot could be played to its end.";

World world_of(const Player& player, const Board& board, Boards boards);
const Board& first_board(const Evidence& evidence);
bool is_in_reach(const Evidence& evidence);
bool was_cut_short(const Evidence& evidence); // then finding no fault proves little

Result judged(const Evidence& evidence, const Judge& judge);
Result not_there_yet(const Evidence& evidence, std::string what, std::string expected,
                     std::string got);

// A setting that differs from the assignment's is a note, and one that was demanded a failure.
void compare_setting(Result& result, const Evidence& evidence, const Parameter& setting,
                     const std::string& name);

} // namespace hitlab::target
