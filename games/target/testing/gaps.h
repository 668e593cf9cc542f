#pragma once

// Between two shots that get different answers, a few may get none. So each such change is followed
// to the very place where it happens.

#include "target/testing/board.h"

namespace hitlab::target {

class GapSearch {
public:
    GapSearch(std::span<const Attempt> attempts, const Board& board);

    std::vector<Aim> next_aims();                   // none when it is done
    void narrow(std::span<const Attempt> attempts); // with what those aims gave

    using Answer = std::set<const Meaning*>;

private:
    struct End {
        Aim aim;
        Answer answer;
    };
    using Stretch = std::pair<End, End>; // they differ in the angle or in the force

    void add_changes(std::vector<End> ends, double Aim::*fixed, double Aim::*varied);
    std::optional<Aim> aim_within(const Stretch& stretch) const;

    const Board& board_;
    std::vector<Stretch> stretches_;
};

} // namespace hitlab::target
