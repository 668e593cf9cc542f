#pragma once

#include "kit/figures.h"
#include "target/mistakes.h"
#include "target/settings.h"

namespace hitlab::target {

class TargetRound : public Round {
public:
    explicit TargetRound(const Setup& setup);
    TargetRound(Field field, double force_factor); // the right rules, on a tested program's board
    TargetRound(Field field, double force_factor, Shot shot, const Verdict& verdict); // its shot

    const Field& field() const { return field_; }

    // round.cpp
    Report report() const override;

    // view.cpp
    Coordinates coordinates() const override;
    void draw(Canvas& canvas, const Scene& scene) const override;
    void draw_ghost(Canvas& canvas, const Round& right) const override;
    void draw_overlays(Canvas& canvas, const Scene& scene) const; // alone, over a program's picture
    void draw_right_shot(Canvas& canvas, const Verdict& right) const;
    double animation_seconds() const override;
    std::vector<Handle> handles(const Input& aim) const override;
    std::vector<Change> drag(const Handle& handle, Point to) const override;

    // study.cpp
    std::optional<MapView> telling_map() const override;
    std::optional<Outcome> outcome_if(const Input& input) const override;
    std::optional<Tally> empty_tally() const override;
    void run_trial(Random& random, Tally& tally) const override;

    // cases.cpp
    std::vector<Case> cases() const override;

private:
    Verdict judge(const Input& input, Trace& trace) override;
    Shot shoot(double angle, double force, Trace& trace) const;
    double distance_from(Point end) const;
    Figures figures() const;
    std::string detail() const;

    Point aimed_at(const Input& aim) const;
    void draw_aim(Canvas& canvas, const Scene& scene) const;
    void draw_shot(Canvas& canvas, const Scene& scene) const;
    void draw_landing(Canvas& canvas, const Scene& scene) const;
    void draw_words(Canvas& canvas, const Scene& scene) const;

    Rules rules_;
    double force_factor_;
    double speed_;
    Field field_;
    Shot shot_;
    Hints hints_;
};

} // namespace hitlab::target
