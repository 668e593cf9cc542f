#include "kit/number_text.h"

#include <fmt/format.h>

#include <cmath>

namespace hitlab {

std::string exact(double value)
{
    return fmt::format("{}", value + 0.0);
}

std::string exact_or_fraction(double value)
{
    constexpr std::size_t easy_to_type = 9; // characters
    constexpr int largest_divisor = 30;
    std::string shortest = exact(value);
    for (int divisor = 3; divisor <= largest_divisor && shortest.size() > easy_to_type; ++divisor) {
        const double dividend = tidy(value * divisor);
        const std::string fraction = exact(dividend) + "/" + std::to_string(divisor);
        if (dividend / divisor == value && fraction.size() < shortest.size()) {
            shortest = fraction;
        }
    }
    return shortest;
}

std::string fixed(double value, int decimals)
{
    return fmt::format("{:.{}f}", value, decimals);
}

std::string rounded(double value, int decimals)
{
    constexpr double too_long_to_write_out = 1e15;
    if (std::abs(value) >= too_long_to_write_out) {
        return exact(value);
    }
    std::string text = fixed(value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text == "-0" ? "0" : text;
}

std::string rounded(Point point)
{
    return "(" + rounded(point.x) + ", " + rounded(point.y) + ")";
}

std::string percent(double share)
{
    const double hundredths = share * 100;
    const std::string text = rounded(hundredths, hundredths < 0.01 ? 4 : hundredths < 0.2 ? 3 : 2);
    if (text == "100" && share < 1) { // nearly always is not always
        return ">99.99%";
    }
    return text == "0" && share > 0 ? "<0.0001%" : text + "%";
}

std::string counted(double count, const std::string& noun)
{
    return rounded(count) + " " + noun + (count == 1 ? "" : "s");
}

double power_of_ten(double exponent)
{
    return exponent < 0 ? 1 / std::pow(10, -exponent) : std::pow(10, exponent);
}

double round_step(double at_least)
{
    const double power = power_of_ten(std::floor(std::log10(at_least)));
    for (const double times : {1.0, 2.0, 2.5, 5.0}) {
        if (times * power >= at_least) {
            return times * power;
        }
    }
    return 10 * power;
}

std::string apart_from(double value, double other)
{
    constexpr int most_decimals = 12;
    for (int decimals = 2; decimals <= most_decimals; ++decimals) {
        if (value == other || rounded(value, decimals) != rounded(other, decimals)) {
            return rounded(value, decimals);
        }
    }
    return exact(value);
}

} // namespace hitlab
