#include "kit/figures.h"

#include "kit/number_text.h"

namespace hitlab {
namespace {

constexpr int decimals_that_count = 9; // as in tidy()

} // namespace

Figures::Figures(const std::vector<Beside>& comparisons)
{
    const auto stays_on_its_side = [this](Beside each) {
        const double shown = round_to(each.value, decimals_);
        return (shown < each.limit) == (each.value < each.limit) &&
               (shown > each.limit) == (each.value > each.limit);
    };
    while (decimals_ < decimals_that_count &&
           !std::all_of(comparisons.begin(), comparisons.end(), stays_on_its_side)) {
        ++decimals_;
    }
}

std::vector<Figures::Beside> Figures::beside_the_edges(Point point, Box box)
{
    return {{point.x, box.left}, {point.x, box.right}, {point.y, box.bottom}, {point.y, box.top}};
}

std::string Figures::of(double value) const
{
    return rounded(round_to(value, decimals_), decimals_);
}

std::string Figures::of(Point point) const
{
    return "(" + of(point.x) + ", " + of(point.y) + ")";
}

std::string in_full(double limit)
{
    return rounded(limit, decimals_that_count);
}

} // namespace hitlab
