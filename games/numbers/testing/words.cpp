#include "numbers/testing/words.h"

#include <algorithm>
#include <cstdlib>

namespace hitlab::numbers::testing {
namespace {

constexpr const char* digits = "0123456789";

bool is_beyond_ascii(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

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

std::string squeezed(std::string_view text)
{
    std::string kept;
    for (const char letter : text) {
        if (letter >= 'A' && letter <= 'Z') {
            kept += static_cast<char>(letter - 'A' + 'a');
        } else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            kept += letter;
        }
    }
    return kept;
}

bool says(std::string_view text, std::string_view words)
{
    return squeezed(text).find(squeezed(words)) != std::string::npos;
}

bool is_foreign(std::string_view text)
{
    return std::count_if(text.begin(), text.end(), is_beyond_ascii) > std::ssize(squeezed(text));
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
