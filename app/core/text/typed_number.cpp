#include "core/text/typed_number.h"

#include "core/text/names.h"
#include "kit/number_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace hitlab {
namespace {

bool is_digits(std::string_view text)
{
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Such as 1,000 or 12,345,678.
bool has_thousands_commas(std::string_view text)
{
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const std::size_t first = text.find(',');
    if (first > 3 || !is_digits(text.substr(0, first)) || text.front() == '0') {
        return false;
    }
    for (text.remove_prefix(first); !text.empty(); text.remove_prefix(4)) {
        if (text.size() < 4 || text.front() != ',' || !is_digits(text.substr(1, 3))) {
            return false;
        }
    }
    return true;
}

double if_finite(double value, std::string_view typed)
{
    if (!std::isfinite(value)) {
        throw BadInput(in_quotes(typed) + " is not a finite number");
    }
    return value + 0.0;
}

// `part` is all that was typed, or one side of a fraction.
double parse_decimal(std::string_view part, std::string_view typed)
{
    std::string text = plain_name(with_plain_characters(part));
    const bool ambiguous = has_thousands_commas(text);
    std::replace(text.begin(), text.end(), ',', '.');

    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool read_whole = !text.empty() && end == text.c_str() + text.size();
    if (ambiguous && read_whole) {
        std::string thousands = text;
        std::erase(thousands, '.');
        throw BadInput(in_quotes(part) + " is ambiguous: write " + thousands + " or " + text);
    }
    if (!read_whole || text.find('x') != std::string::npos) { // strtod also reads hexadecimal
        throw BadInput(in_quotes(typed) + " is not a number");
    }
    return if_finite(value, typed);
}

} // namespace

std::string with_plain_characters(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> replacements{
        {{"\u2212", "-"}, {"\u2013", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\uFEFF", " "}}};
    std::string typed(text);
    for (const auto& [fancy, plain] : replacements) {
        for (auto at = typed.find(fancy); at != std::string::npos; at = typed.find(fancy, at)) {
            typed.replace(at, fancy.size(), plain);
        }
    }
    // A degree sign may end a number. Inside one, as in degrees and minutes, it stays to be
    // refused.
    constexpr std::string_view degree = "\u00B0";
    for (auto at = typed.find(degree); at != std::string::npos; at = typed.find(degree, at + 1)) {
        const std::size_t next = at + degree.size();
        if (next == typed.size() || typed.find_first_of(" \t\r\n,)]", next) == next) {
            typed.replace(at, degree.size(), " ");
        }
    }
    return typed;
}

double parse_number(std::string_view typed)
{
    const std::size_t bar = typed.find('/');
    const double dividend = parse_decimal(typed.substr(0, bar), typed);
    if (bar == std::string_view::npos) {
        return dividend;
    }
    const double divisor = parse_decimal(typed.substr(bar + 1), typed);
    if (divisor == 0) {
        throw BadInput(in_quotes(typed) + " divides by zero");
    }
    return if_finite(dividend / divisor, typed);
}

std::vector<double> parse_arguments(std::string_view typed)
{
    typed.remove_prefix(typed.find('(') + 1); // nothing, if there is no bracket
    const std::size_t last = typed.find_last_not_of("); \t\r\n");
    typed = typed.substr(0, last + 1);

    std::vector<double> numbers;
    for (std::size_t start = 0; start < typed.size();) {
        const std::size_t comma = std::min(typed.find(',', start), typed.size());
        numbers.push_back(parse_number(typed.substr(start, comma - start)));
        start = comma + 1;
    }
    return numbers;
}

double parse_count(std::string_view typed)
{
    std::string text = plain_name(typed);
    std::replace(text.begin(), text.end(), '_', ',');
    const bool grouped = has_thousands_commas(text);
    std::erase(text, ',');
    const double count = parse_number(grouped ? text : typed);
    if (count < 1 || count != std::floor(count)) {
        throw BadInput("a count must be a whole number from 1 up, not " + in_quotes(typed));
    }
    return count;
}

Seed as_seed(double value)
{
    constexpr Seed largest = std::numeric_limits<Seed>::max();
    if (!(value >= 0 && value <= largest) || value != std::floor(value)) {
        throw BadInput("a seed must be a whole number from 0 to " + std::to_string(largest) +
                       ", not " + exact(value));
    }
    return static_cast<Seed>(value);
}

} // namespace hitlab
