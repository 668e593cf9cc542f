#pragma once

// A student's loop adds the step up in a double, and that sum can fall just short of an edge.

#include "klunk/design.h"

namespace hitlab::klunk {

// A straight walk from the centre on which the sum and our rules disagree.
struct Drift {
    std::string_view edge_name;
    double start = 0;
    double edge = 0;
    int moves = 0;        // that our rules take
    double sum = 0;       // after that many
    int summed_moves = 0; // that the sum takes
};

// An edge as it stands in a program: a plain decimal, if the centre and the distance are.
double written_edge(double centre, double offset);

std::optional<Drift> find_drift(const Design& design);

// No sum drifts, whether a program writes its edges out or adds them up from its centre.
bool is_safe_to_sum(const Design& design);

} // namespace hitlab::klunk
