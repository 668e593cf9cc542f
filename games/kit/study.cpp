#include "kit/study.h"

#include <algorithm>

namespace hitlab {

Histogram::Histogram(std::string_view its_id, std::string_view its_label, Range its_range,
                     int bar_count)
    : id(its_id), label(its_label), range(its_range), bars(static_cast<std::size_t>(bar_count))
{
}

// Every bar holds equally many whole numbers, or an even spread would look like a comb.
Histogram Histogram::of_whole_numbers(std::string_view id, std::string_view label, int lowest,
                                      int highest)
{
    constexpr int most_bars = 120;
    const int per_bar = (highest - lowest) / most_bars + 1;
    const int bar_count = (highest - lowest) / per_bar + 1;
    const double from = lowest - 0.5;
    return {id, label, {from, from + bar_count * per_bar}, bar_count};
}

void Histogram::add(double value)
{
    const auto last = static_cast<double>(bars.size() - 1);
    ++bars[static_cast<std::size_t>(std::clamp((value - range.from) / bar_width(), 0.0, last))];
    sum_ += value;
    count_ += 1;
}

double Histogram::bar_width() const
{
    return (range.to - range.from) / static_cast<double>(bars.size());
}

std::optional<double> Histogram::mean() const
{
    return count_ > 0 ? std::optional(sum_ / count_) : std::nullopt;
}

} // namespace hitlab
