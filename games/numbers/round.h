#pragma once

#include "numbers/mistakes.h"
#include "numbers/settings.h"

namespace hitlab::numbers {

class NumbersRound : public Round {
public:
    explicit NumbersRound(const Setup& setup);

    // round.cpp
    Report report() const override;

    // view.cpp
    Coordinates coordinates() const override;
    void draw(Canvas& canvas, const Scene& scene) const override;
    void draw_ghost(Canvas& canvas, const Round& right) const override;

    // study.cpp
    std::optional<MapView> telling_map() const override;
    std::optional<Tally> empty_tally() const override;
    void run_trial(Random& random, Tally& tally) const override;
    std::vector<Case> cases() const override;

private:
    Verdict judge(const Input& input, Trace& trace) override;
    Board deal(const Rules& rules, Random& random, Trace& trace) const;
    std::vector<Number> smallest_first() const;
    std::optional<Number> nearest_to(Point point) const;
    std::string banner() const;
    std::string detail() const;

    void draw_last_click(Canvas& canvas, const Scene& scene) const;
    std::optional<Example> run_that_exposes(const Mistake& mistake) const;

    Setup setup_;
    Rules rules_;
    Random random_;
    Board board_; // its `due` is the number that the last click was judged against
    double started_at_ = 0;
    double last_click_at_ = 0;
};

} // namespace hitlab::numbers
