#include "kit/number_text.h"
#include "klunk/round.h"

#include <algorithm>

namespace hitlab::klunk {
namespace {

using Fix = std::vector<Change>;

// The radius comes along where it must, so that one click leaves every check passing.
Fix fix_with_step(Design design, double step)
{
    Fix fix{{setting::step.id, step}};
    if (design.radius > step) {
        fix.push_back({setting::radius.id, step});
    }
    return fix;
}

// The passing steps just below and just above the current one.
std::vector<Fix> nearest_steps(Design design)
{
    const std::vector<double> steps = passing_steps(design.half_width);
    const auto above = std::upper_bound(steps.begin(), steps.end(), design.step);
    std::vector<Fix> fixes;
    if (above != steps.begin()) {
        fixes.push_back(fix_with_step(design, *(above - 1)));
    }
    if (above != steps.end()) {
        fixes.push_back(fix_with_step(design, *above));
    }
    return fixes;
}

Advice about_the_edge(Design design)
{
    const int moves = moves_to_cover(design.half_width, design.step);
    const double stop = position_after(moves, design.step);
    const std::string walk = "After " + counted(moves, "move") + " the centre is at " +
                             apart_from(stop, design.half_width) + ", ";
    if (stops_on_the_edge(design)) {
        return {walk + "exactly on the edge."};
    }
    return {walk + apart_from(tidy(stop - design.half_width), 0) +
                " past the edge: the step does not divide the half width.",
            nearest_steps(design)};
}

Advice about_the_corners(Design design)
{
    const std::string gap =
        "A second edge is one step (" + apart_from(design.step, design.radius) + ") away, and ";
    const std::string radius = "a radius of " + apart_from(design.radius, design.step);
    if (clears_the_corners(design)) {
        return {gap + radius + " does not cross it."};
    }
    Advice advice{gap + radius + " crosses it.", {{{setting::radius.id, design.step}}}};
    const std::vector<double> steps = passing_steps(design.half_width);
    const auto wide_enough = std::lower_bound(steps.begin(), steps.end(), design.radius);
    if (wide_enough != steps.end()) {
        advice.fixes.push_back(fix_with_step(design, *wide_enough));
    }
    return advice;
}

} // namespace

bool KlunkRound::passes(const Check& check) const
{
    if (check.id == check::crossing_moves.id) {
        return crosses_in_time(design_);
    }
    return check.id == check::half_visible.id ? stops_on_the_edge(design_)
                                              : clears_the_corners(design_);
}

Advice KlunkRound::advice(const Check& check) const
{
    if (check.id == check::crossing_moves.id) {
        return {"Crossing " + rounded(2 * design_.half_width) + " in steps of " +
                    rounded(design_.step) + " takes " + counted(crossing_moves(design_), "move") +
                    ".",
                passes(check) ? std::vector<Fix>{} : nearest_steps(design_)};
    }
    return check.id == check::half_visible.id ? about_the_edge(design_)
                                              : about_the_corners(design_);
}

} // namespace hitlab::klunk
