#include "kit/study.h"

#include "kit/number_text.h"

#include <algorithm>
#include <cmath>

namespace hitlab {

Histogram::Histogram(std::string_view its_id, std::string_view its_label, Range its_range,
                     double width)
    : id(its_id), label(its_label), range(its_range), bar_width(width),
      bars(static_cast<std::size_t>(std::ceil((range.to - range.from) / width)))
{
}

// Every bar holds equally many whole numbers, or an even spread would look like a comb.
Histogram Histogram::of_whole_numbers(std::string_view id, std::string_view label, int lowest,
                                      int highest)
{
    constexpr int most_bars = 120;
    const int per_bar = (highest - lowest) / most_bars + 1;
    return {id, label, {lowest - 0.5, highest + 0.5}, static_cast<double>(per_bar)};
}

void Histogram::add(double value)
{
    const auto last = static_cast<double>(bars.size() - 1);
    ++bars[static_cast<std::size_t>(std::clamp((value - range.from) / bar_width, 0.0, last))];
    overflows = overflows || value > range.to;
    sum_ += value;
    count_ += 1;
}

std::optional<double> Histogram::mean() const
{
    return count_ > 0 ? std::optional(sum_ / count_) : std::nullopt;
}

std::string Histogram::summary() const
{
    return std::string(label) + ": mean " + rounded(mean().value_or(0)) +
           (exact_mean ? " (exact: " + rounded(*exact_mean) + ")" : "");
}

} // namespace hitlab
