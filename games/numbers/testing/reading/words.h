#pragma once

// Reads what a program wrote in its window. Case, spacing and punctuation are free.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitlab::numbers::testing {

std::string letters_and_digits(std::string_view text); // in small letters
bool is_foreign(std::string_view text);                // it is not mainly in English letters

std::optional<double> numeral(const std::string& written); // if it is a number and nothing else
std::vector<double> numerals_in(const std::string& text);
bool has_one_decimal(const std::string& text); // as in "12.3s"

} // namespace hitlab::numbers::testing
