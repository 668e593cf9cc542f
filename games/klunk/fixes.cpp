#include "klunk/fixes.h"

#include "klunk/drift.h"
#include "klunk/settings.h"

namespace hitlab::klunk {
namespace {

// The radius comes along where it must, so that one click leaves every check passing.
Design with_step(Design design, double step)
{
    design.step = step;
    design.radius = std::min(design.radius, step);
    return design;
}

bool works(const Design& design)
{
    const auto is_allowed = [](double half) { return setting::half_width.held(half) == half; };
    return is_allowed(design.half_width) && is_allowed(design.half_height) && passes_all(design) &&
           is_safe_to_sum(design);
}

double nearest_multiple(double half_size, double step)
{
    const double moves =
        std::clamp<double>(std::round(half_size / step), fewest_moves_to_edge, most_moves_to_edge);
    return divided(moves * step, 1);
}

// Those that work with the same window, smallest step first.
std::vector<Design> with_other_steps(const Design& design)
{
    std::vector<Design> designs;
    for (const double step : passing_steps(design)) {
        if (works(with_step(design, step))) {
            designs.push_back(with_step(design, step));
        }
    }
    return designs;
}

std::vector<Design> with_other_heights(const Design& design)
{
    std::vector<Design> designs;
    for (int moves = most_moves_to_edge; moves >= fewest_moves_to_edge; --moves) {
        Design tried = with_step(design, divided(design.half_width, moves));
        tried.half_height = nearest_multiple(design.half_height, tried.step);
        if (works(tried)) {
            designs.push_back(tried);
        }
    }
    return designs;
}

// The last resort, which always works: a double adds whole numbers exactly.
Design in_whole_numbers(const Design& design)
{
    const double longer = std::max(design.half_width, design.half_height);
    Design whole = with_step(design, std::max(1.0, std::floor(longer / most_moves_to_edge)));
    whole.half_width = nearest_multiple(design.half_width, whole.step);
    whole.half_height = nearest_multiple(design.half_height, whole.step);
    if (!works(whole)) {
        whole.centre = {std::round(design.centre.x) + 0.0, std::round(design.centre.y) + 0.0};
    }
    return whole;
}

} // namespace

Fix changes_between(const Design& from, const Design& to)
{
    Fix fix;
    const auto compare = [&fix](const Parameter& setting, double before, double after) {
        if (before != after) {
            fix.push_back({setting.id, after});
        }
    };
    compare(setting::step, from.step, to.step);
    compare(setting::radius, from.radius, to.radius);
    compare(setting::half_width, from.half_width, to.half_width);
    compare(setting::half_height, from.height_follows ? to.half_width : from.half_height,
            to.half_height);
    compare(setting::centre_x, from.centre.x, to.centre.x);
    compare(setting::centre_y, from.centre.y, to.centre.y);
    return fix;
}

std::vector<Design> nearest_designs(const Design& design)
{
    std::vector<Design> designs = with_other_steps(design);
    if (designs.empty()) {
        designs = with_other_heights(design);
    }
    if (designs.empty()) {
        designs = {in_whole_numbers(design)};
    }
    const auto above = std::find_if(designs.begin(), designs.end(),
                                    [&](const Design& one) { return one.step > design.step; });
    return {above == designs.begin() ? above : above - 1,
            above == designs.end() ? above : above + 1};
}

std::vector<Fix> nearest_fixes(const Design& design)
{
    std::vector<Fix> fixes;
    for (const Design& other : nearest_designs(design)) {
        fixes.push_back(changes_between(design, other));
    }
    return fixes;
}

std::vector<Fix> corner_fixes(const Design& design)
{
    if (!is_safe_to_sum(design)) {
        return nearest_fixes(design);
    }
    std::vector<Fix> fixes{{{setting::radius.id, design.step}}};
    for (const Design& other : with_other_steps(design)) {
        if (other.radius == design.radius) {
            fixes.push_back(changes_between(design, other));
            break;
        }
    }
    return fixes;
}

} // namespace hitlab::klunk
