#pragma once

// One shot as a tested program played it, in the game's own view.

#include "target/round.h"
#include "target/testing/board.h"

namespace hitlab::target {

// What the right rules make of a shot on the program's board. It needs a target.
TargetRound right_round(const Board& board, Aim aim);

class ProgramRound : public TargetRound {
public:
    // With no attempt, it shows what the program draws before it asks.
    ProgramRound(const Board& board, Record record, const Attempt* attempt, const Verdict& verdict);

    Report report() const override;
    void draw(Canvas& canvas, const Scene& scene) const override;
    std::vector<Handle> handles(const Input& aim) const override;

private:
    Verdict judge(const Input& /*input*/, Trace& /*trace*/) override { return given_; }
    void draw_shot(Canvas& canvas, const Scene& scene) const override;

    Verdict given_;
    bool fits_the_view_; // the overlays need a target, and the launcher at the origin
    Record drawing_;     // without what the view draws itself
    std::optional<Flight> flight_;
    std::vector<std::string> said_;
    std::string problem_;
};

} // namespace hitlab::target
