#pragma once

// All of Hitlab's JSON. Instructors script against it: add fields, but never rename or remove one.

#include "core/cases.h"
#include "core/replay.h"
#include "core/trials.h"

namespace hitlab {

// What --echo adds to a line.
struct Echo {
    std::string_view event; // "start", "input" or "change"
    Point canvas_corner;    // in the window, so that a script can click on the canvas
    double canvas_size = 0;
};

struct LineExtras {
    std::optional<std::size_t> step; // of a lesson, from 1
    std::optional<Echo> echo;
};

// The state after the scenario's last input, which `moment` must hold.
std::string json_line(const Scenario& scenario, const Moment& moment,
                      const LineExtras& extras = {});

std::string list_json(Games games);
std::string trials_json(const Scenario& scenario, const Trials& trials);
std::string cases_json(std::span<const BoundaryCase> cases);

} // namespace hitlab
