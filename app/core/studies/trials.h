#pragma once

#include "core/run/scenario.h"
#include "core/studies/job.h"

namespace hitlab {

// Random rounds under a scenario's settings and mistake. The same seed gives the same figures.
class Trials : public Job {
public:
    Trials(const Scenario& scenario, std::size_t count);

    const Tally& tally() const { return tally_; }
    double estimate(const Rate& rate) const;
    double margin_of_error(const Rate& rate) const; // at 95%

private:
    void do_piece(std::size_t index) override;
    void try_a_random_input();

    const Game* game_;
    std::unique_ptr<Round> round_;
    Random random_;
    bool game_has_trials_ = false;
    Tally tally_;
};

} // namespace hitlab
