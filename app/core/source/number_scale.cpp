#include "core/source/number_scale.h"

#include "core/source/changed_numbers.h"
#include "core/text/names.h"
#include "kit/number_text.h"

#include <cmath>

namespace hitlab {
namespace {

bool is_a_coordinate(const SourceNumber& number)
{
    const std::string name = "_" + plain_name(number.name) + "_";
    return name.find("_x_") != std::string::npos || name.find("_y_") != std::string::npos;
}

} // namespace

// Dividing by a power of ten gives the very number that a person would type.
double NumberScale::snapped(double value) const
{
    const double notches = std::round(value / notch) + 0.0;
    return notch < 1 ? notches / std::round(1 / notch) : notches * notch;
}

// Steps of one must be easy to hit, and a small count must not run away.
double NumberScale::per_point() const
{
    constexpr double points_for_the_range = 200;
    constexpr double most_points_for_the_range = 2000;
    const double length = range.to - range.from;
    const double points_for_a_notch = std::clamp(points_for_the_range * notch / length, 2.0, 20.0);
    return std::max(notch / points_for_a_notch, length / most_points_for_the_range);
}

NumberScale scale_for(const SourceNumber& number, Range also)
{
    const bool is_whole = number.notation.is_whole || number.must_be_whole;
    const double size = std::clamp(std::abs(number.value), 1e-12, 1e15);
    double reach = number.value == 0 ? (is_whole ? 100 : 10)
                                     : round_step((is_a_coordinate(number) ? 3 : 2) * size);
    reach = is_whole ? std::max(reach, 10.0) : reach;
    const double notch = is_whole ? 1 : power_of_ten(std::floor(std::log10(reach / 100) + 1e-9));

    const bool has_both_sides = number.value <= 0 || is_a_coordinate(number);
    Range range{has_both_sides ? -reach : 0, reach};
    range.from =
        also.from < 0 && also.from <= range.from ? -round_step(-1.01 * also.from) : range.from;
    range.to = also.to >= range.to ? round_step(1.01 * also.to) : range.to;
    const Range limits = limits_of(number);
    return {{std::max(range.from, limits.from), std::min(range.to, limits.to)}, notch};
}

} // namespace hitlab
