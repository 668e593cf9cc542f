#pragma once

// Where one answer gives way to another, a program may leave a gap with no answer, as between
// `angle < 63` and `angle > 64`. This halves the way between such shots until it finds the place.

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
