#pragma once

#include "kit/figures.h"
#include "numbers/mistakes.h"
#include "numbers/settings.h"

namespace hitlab::numbers {

// A moment of a game that was played elsewhere, such as in a student's program.
struct Position {
    Board board;
    Verdict verdict;
    Range seconds; // from the deal to the last click
};

Fact numbers_shown(const Board& board);
Figures figures_for(double distance, double hit_radius);
double chance_of_a_repeat(int count, int choices); // on a board whose values are never checked

class NumbersRound : public Round {
public:
    explicit NumbersRound(const Setup& setup);
    NumbersRound(const Setup& setup, const Position& position);

    const Board& board() const { return board_; }

    // round.cpp
    std::string banner() const;
    Report report() const override;

    // view.cpp
    Coordinates coordinates() const override;
    void draw(Canvas& canvas, const Scene& scene) const override;
    void draw_ghost(Canvas& canvas, const Round& right) const override;
    void draw_overlays(Canvas& canvas, const Scene& scene) const; // alone, over a program's picture

    // study.cpp
    std::optional<MapView> telling_map() const override;
    std::optional<Tally> empty_tally() const override;
    void run_trial(Random& random, Tally& tally) const override;

    // cases.cpp
    std::vector<Case> cases() const override;

private:
    Verdict judge(const Input& input, Trace& trace) override;
    Board deal(const Rules& rules, Random& random, Trace& trace) const;
    std::vector<Number> smallest_first() const;
    std::optional<Number> nearest_to(Point point) const;
    std::string what_was_clicked(Point click) const;
    std::string detail() const;

    void draw_areas(Canvas& canvas, const Scene& scene) const;
    void draw_measures(Canvas& canvas, const Scene& scene) const;
    void draw_last_click(Canvas& canvas, const Scene& scene) const;
    std::optional<Example> run_that_exposes(const Mistake& mistake,
                                            std::optional<int> with_value) const;

    Setup setup_;
    Rules rules_;
    Random random_;
    Board board_; // its `due` is the number that the last click was judged against
    double started_at_ = 0;
    double last_click_at_ = 0;
};

} // namespace hitlab::numbers
