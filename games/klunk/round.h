#pragma once

#include "klunk/design.h"
#include "klunk/mistakes.h"
#include "klunk/settings.h"

namespace hitlab::klunk {

class KlunkRound : public Round {
public:
    explicit KlunkRound(const Setup& setup);

    // round.cpp
    Report report() const override;

    // checklist.cpp
    bool passes(const Check& check) const override;
    Advice advice(const Check& check) const override;
    std::vector<Advice> cautions() const override;

    // view.cpp
    Coordinates coordinates() const override;
    void draw(Canvas& canvas, const Scene& scene) const override;
    double spot_radius() const override { return design_.radius; }
    void draw_ghost(Canvas& canvas, const Round& right) const override;

    // study.cpp
    std::optional<MapView> telling_map() const override;
    std::optional<Tally> empty_tally() const override;
    void run_trial(Random& random, Tally& tally) const override;

    // cases.cpp
    std::vector<Case> cases() const override;

private:
    struct Place {
        Moves moves;
        Circle circle;
    };

    Verdict judge(const Input& input, Trace& trace) override;
    Place start() const;
    void move(Place& place, Direction direction, Trace& trace) const;
    Point centre() const;
    std::string detail() const;

    Rules rules_;
    Design design_;
    Box edge_;
    Place place_;
};

} // namespace hitlab::klunk
