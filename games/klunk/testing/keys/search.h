#pragma once

// Finds a program's controls by trying answers.

#include "klunk/testing/keys/controls.h"

namespace hitlab::klunk {

struct ControlSearch {
    std::optional<Controls> controls;
    // Without them, the run that tells most about why, and what was typed in it.
    Record record;
    std::vector<std::string> typed;
    bool ignores_every_answer = false; // it asks for a direction, and then just ends
};

ControlSearch find_controls(Subject& subject, const Terms& terms);

// For the same program with other numbers. Nothing if it no longer asks.
std::optional<Controls> with_steps_measured_again(Subject& subject, Controls controls);

} // namespace hitlab::klunk
