#include "kit/number_text.h"
#include "klunk/drift.h"
#include "klunk/fixes.h"
#include "klunk/round.h"

namespace hitlab::klunk {
namespace {

std::string crossing(double half_size, double step)
{
    return exact_or_fraction(2 * half_size) + " in steps of " + exact_or_fraction(step) +
           " takes " + counted(moves_to_cover(2 * half_size, step), "move") + ".";
}

std::string about_crossing(const Design& design)
{
    if (design.half_width == design.half_height) {
        return "Crossing " + crossing(design.half_width, design.step);
    }
    return "A width of " + crossing(design.half_width, design.step) + " A height of " +
           crossing(design.half_height, design.step);
}

std::string about_the_edge(const Design& design)
{
    const bool is_about_height =
        divides(design.step, design.half_width) && !stops_on_the_edge(design);
    const double half_size = is_about_height ? design.half_height : design.half_width;
    const double start = is_about_height ? design.centre.y : design.centre.x;
    const int moves = moves_to_cover(half_size, design.step);
    const double stop = tidy(start + moves * design.step);
    const std::string walk = "After " + counted(moves, "move") +
                             (is_about_height ? " up, y is " : " right, x is ") +
                             apart_from(stop, tidy(start + half_size)) + ", ";
    if (stops_on_the_edge(design)) {
        return walk + "exactly on the edge.";
    }
    return walk + apart_from(tidy(tidy(moves * design.step) - tidy(half_size)), 0) +
           " past the edge: the step does not divide the half " +
           (is_about_height ? "height." : "width.");
}

// Only a step that divides the window leaves the centre a whole step from the second edge.
std::string about_the_corners(const Design& design)
{
    const std::string step = "one step (" + apart_from(design.step, design.radius) + ") away";
    const std::string radius = "a radius of " + apart_from(design.radius, design.step);
    if (stops_on_the_edge(design)) {
        return "Beside a corner, a second edge is " + step + ", and " + radius +
               (clears_the_corners(design) ? " does not cross it." : " crosses it.");
    }
    return "Beside a corner, a second edge is at most " + step +
           (clears_the_corners(design) ? ". With this step it can be nearer."
                                       : ", and " + radius + " is more than that.");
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
    if (check.id == check::corners.id) {
        return {about_the_corners(design_),
                passes(check) ? std::vector<Fix>{} : corner_fixes(design_)};
    }
    return {check.id == check::half_visible.id ? about_the_edge(design_) : about_crossing(design_),
            passes(check) ? std::vector<Fix>{} : nearest_fixes(design_)};
}

std::vector<Advice> KlunkRound::cautions() const
{
    const std::optional<Drift> drift = find_drift(design_);
    if (!drift) {
        return {};
    }
    const std::string from = drift->start == 0 ? "" : " from " + exact_or_fraction(drift->start);
    return {{"Added up in a double, " +
                 counted(std::min(drift->moves, drift->summed_moves), "step") + " of " +
                 exact_or_fraction(design_.step) + from + " will give " + exact(drift->sum) +
                 ". Such a loop needs " + counted(drift->summed_moves, "move") + ", not " +
                 std::to_string(drift->moves) + ", to reach the " + std::string(drift->edge_name) +
                 " edge at " + exact_or_fraction(drift->edge) + ".",
             nearest_fixes(design_)}};
}

} // namespace hitlab::klunk
