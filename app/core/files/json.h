#pragma once

// The JSON of games. Instructors script against it: add fields, but never rename or remove one.

#include "core/run/view.h"
#include "core/studies/cases.h"
#include "core/studies/trials.h"
#include "kit/testing/review.h"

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

// The state after the last input that is played. Its verdict must not be held back.
std::string json_line(const View& view, const LineExtras& extras = {});

// The same fields for a student's program. The review must have a verdict.
std::string json_line(const Game& game, Seed seed, const Review& review, const Echo& echo);

std::string list_json(Games games);
std::string trials_json(const Scenario& scenario, const Trials& trials);
std::string cases_json(std::span<const BoundaryCase> cases);

} // namespace hitlab
