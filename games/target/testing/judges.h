#pragma once

// The five tests, each as it judges one shot.

#include "kit/testing/results.h"
#include "target/testing/board.h"

namespace hitlab::target {

struct Judge {
    bool (*concerns)(const Attempt&);
    std::optional<Finding> (*look_at)(const Attempt&); // its words follow "Angle 50, force 3: "

    std::optional<Finding> operator()(const Attempt& attempt) const
    {
        return concerns(attempt) ? look_at(attempt) : std::nullopt;
    }
    bool fails(const Attempt& attempt) const
    {
        const std::optional<Finding> finding = (*this)(attempt);
        return finding && finding->is_a_fault();
    }
};

extern const Judge judge_run;
extern const Judge judge_shot;
extern const Judge judge_verdict;
extern const Judge judge_hint_given;
extern const Judge judge_hint_can_be_followed; // a part of hints_given
extern const Judge judge_hint_true;

// A mistake of ours that does just what the program did on every shot, in what the judge looks at.
const Mistake* mistake_like(const Game& game, const Judge& judge,
                            std::span<const Attempt> attempts);

} // namespace hitlab::target
