#pragma once

#include "kit/testing/runs.h"
#include "target/testing/firing/probes.h"
#include "target/testing/player.h"

namespace hitlab::target {

// Fires all the shots that the tests judge, or fewer if the program is slow.
class Series {
public:
    Series(Player& player, Runs& runs, std::vector<const Board*> boards, const Record& first_run);

    void fire_the_first_shots(); // enough to tell whether they go where they are aimed
    void fire_the_rest();
    const std::vector<Attempt>& attempts() const { return attempts_; }

private:
    void fire(std::span<const Aim> aims, const Board& board);
    void fire_while_there_is_time(std::span<const Aim> aims, const Board& board, double share);
    void try_the_edges(const Board& board);
    void look_for_gaps(const Board& board);

    Player& player_;
    Runs& runs_;
    std::vector<const Board*> boards_;
    std::vector<Probes> probes_; // for each of those
    std::vector<Attempt> attempts_;
};

} // namespace hitlab::target
