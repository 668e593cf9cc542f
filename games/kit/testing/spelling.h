#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitlab {

inline bool is_beyond_ascii(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

// Signs beyond ASCII, such as ¡ and emoji, become spaces. So any such byte that is left is a
// letter's.
std::string in_small_letters(std::string_view text);

std::string without_accents(std::string_view small_letters); // Latin ones

inline bool is_a_small_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || is_beyond_ascii(byte);
}

std::vector<std::string> words_in_small_letters(std::string_view text); // its runs of letters
bool has_any_phrase(std::string_view text,
                    std::initializer_list<std::string> phrases); // as whole words

inline bool has_a_digit(std::string_view text)
{
    return text.find_first_of("0123456789") != std::string_view::npos;
}

inline std::string with_a_capital(std::string words) // if they start with a to z
{
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') {
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    }
    return words;
}

// One letter is wrong, missing or extra, or two have changed places.
inline bool is_one_slip_from(std::string_view right, std::string_view word)
{
    while (!right.empty() && !word.empty() && right.front() == word.front()) {
        right.remove_prefix(1);
        word.remove_prefix(1);
    }
    while (!right.empty() && !word.empty() && right.back() == word.back()) {
        right.remove_suffix(1);
        word.remove_suffix(1);
    }
    return (right.size() <= 1 && word.size() <= 1) ||
           (right.size() == 2 && word.size() == 2 && right[0] == word[1] && right[1] == word[0]);
}

} // namespace hitlab
