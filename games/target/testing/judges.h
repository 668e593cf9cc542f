#pragma once

// The five tests, each as it judges one shot. `skipped` means that the shot does not concern it.

#include "target/testing/board.h"

namespace hitlab::target {

struct Judgement {
    TestStatus status = TestStatus::pass;
    std::string explanation; // it follows "Angle 50, force 3: "
    std::string expected;
    std::string got;
    int line = 0;
    std::vector<const Sentence*> unread;
};

Judgement judge_run(const Attempt& attempt);
Judgement judge_shot(const Attempt& attempt);
Judgement judge_verdict(const Attempt& attempt);
Judgement judge_hint_given(const Attempt& attempt);
Judgement judge_hint_true(const Attempt& attempt);

using Judge = Judgement (*)(const Attempt&);

// A mistake of ours that does just what the program did on every shot, in what the judge looks at.
const Mistake* mistake_like(const Game& game, Judge judge, std::span<const Attempt> attempts);

std::string in_quotes(std::string_view text);

} // namespace hitlab::target
