#pragma once

#include "core/json.h"

#include <iosfwd>

namespace hitlab::cli {

enum class Voice { sentences, json };

// Plays a run one input at a time, and tells each verdict as it comes.
class Narrator {
public:
    // Tells the state before any input, then plays the scenario's own inputs.
    Narrator(const Scenario& scenario, Voice voice, std::ostream& out, LineExtras extras);

    void play(const Input& input); // throws BadInput at the limit of inputs
    const Scenario& scenario() const { return scenario_; }
    const Report& report() const { return moment_.report; }

private:
    void introduce();
    void tell();

    Scenario scenario_;
    Moment moment_;
    Voice voice_;
    std::ostream* out_;
    LineExtras extras_;
    std::size_t rows_told_ = 0;
};

} // namespace hitlab::cli
