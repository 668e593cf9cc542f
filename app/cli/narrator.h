#pragma once

#include "core/files/json.h"
#include "core/run/session.h"

#include <iosfwd>

namespace hitlab::cli {

enum class Voice { sentences, json };

// Plays a run one input at a time, and tells each verdict as it comes.
class Narrator {
public:
    // Tells the state before any input, then plays the scenario's own inputs.
    Narrator(const Scenario& scenario, Voice voice, std::ostream& out, LineExtras extras);

    void play(const Input& input); // throws BadInput at the limit of inputs
    GameSession& session() { return session_; }
    const GameSession& session() const { return session_; }

private:
    void introduce();
    void tell();

    GameSession session_;
    Voice voice_;
    std::ostream* out_;
    LineExtras extras_;
    std::size_t rows_told_ = 0;
};

} // namespace hitlab::cli
