#include "core/studies/trials.h"

#include "core/run/view.h"

#include <cmath>

namespace hitlab {

Trials::Trials(const Scenario& scenario, std::size_t count)
    : Job(count), game_(scenario.game), round_(game_->rounds.start(scenario.setup)),
      random_(scenario.setup.seed)
{
    if (std::optional<Tally> own = round_->empty_tally()) {
        game_has_trials_ = true;
        tally_ = std::move(*own);
    } else {
        tally_.method = "A round is one random input.";
        for (const Outcome& outcome : game_->outcomes) {
            tally_.rates.push_back({outcome.id, outcome.id});
        }
    }
    tally_ = as_shown(std::move(tally_), scenario);
}

double Trials::estimate(const Rate& rate) const
{
    return done() == 0 ? 0 : static_cast<double>(rate.count) / static_cast<double>(done());
}

// Agresti and Coull's interval, which stays honest when an event is rare or has not been seen.
double Trials::margin_of_error(const Rate& rate) const
{
    const double rounds = static_cast<double>(done()) + 4;
    const double share = (static_cast<double>(rate.count) + 2) / rounds;
    return 1.96 * std::sqrt(share * (1 - share) / rounds);
}

void Trials::do_piece(std::size_t /*index*/)
{
    if (game_has_trials_) {
        round_->run_trial(random_, tally_);
    } else {
        try_a_random_input();
    }
}

void Trials::try_a_random_input()
{
    Input input{static_cast<std::size_t>(random_.below(static_cast<int>(game_->actions.size())))};
    const std::vector<Parameter>& values = game_->actions[input.action].values;
    for (std::size_t slot = 0; slot < values.size(); ++slot) {
        const Range range = values[slot].handy;
        input.values.at(slot) = values[slot].held(random_.decimal(range.from, range.to));
    }
    Trace silent;
    const Outcome outcome = game_->rounds.copy(*round_)->play(input, silent).outcome;
    for (Rate& rate : tally_.rates) {
        rate.count += rate.id == outcome.id ? 1U : 0U;
    }
}

} // namespace hitlab
