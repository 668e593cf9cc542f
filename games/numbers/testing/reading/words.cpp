#include "numbers/testing/reading/words.h"

#include "kit/testing/spelling.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace hitlab::numbers::testing {
namespace {

constexpr const char* digits = "0123456789";

std::string without_brackets(const std::string& text)
{
    for (const std::string_view pair : {"[]", "()", "<>", "{}"}) {
        if (text.starts_with(pair.front()) && text.ends_with(pair.back())) {
            return text.substr(1, text.size() - 2);
        }
    }
    return text;
}

} // namespace

std::string letters_and_digits(std::string_view text)
{
    std::string kept = in_small_letters(text);
    std::erase_if(kept,
                  [](char each) { return !is_a_small_letter(each) && (each < '0' || each > '9'); });
    return kept;
}

bool is_foreign(std::string_view text)
{
    return std::ranges::count_if(text, is_beyond_ascii) >
           std::ranges::count_if(letters_and_digits(text), std::not_fn(is_beyond_ascii));
}

std::optional<double> numeral(const std::string& written)
{
    constexpr std::size_t longest = 40;
    const std::string text = without_brackets(written);
    if (text.size() > longest || text.find_first_of(digits) == std::string::npos ||
        text.find_first_not_of("0123456789-. \n") != std::string::npos) {
        return std::nullopt;
    }
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool is_all = std::string_view(end).find_first_not_of(" \n") == std::string_view::npos;
    return is_all ? std::optional(value) : std::nullopt;
}

std::vector<double> numerals_in(const std::string& text)
{
    std::vector<double> found;
    for (std::size_t start = text.find_first_of(digits); start != std::string::npos;) {
        const std::size_t end = text.find_first_not_of("0123456789.", start);
        const double value = std::strtod(text.substr(start, end - start).c_str(), nullptr);
        const bool has_minus = start > 1 && text[start - 1] == '-' &&
                               std::string_view("(: ").find(text[start - 2]) != std::string::npos;
        found.push_back(has_minus ? -value : value);
        start = text.find_first_of(digits, end);
    }
    return found;
}

bool has_one_decimal(const std::string& text)
{
    for (std::size_t dot = text.find('.'); dot != std::string::npos;
         dot = text.find('.', dot + 1)) {
        if (std::min(text.find_first_not_of(digits, dot + 1), text.size()) == dot + 2) {
            return true;
        }
    }
    return false;
}

} // namespace hitlab::numbers::testing
