#include "kit/testing/spelling.h"

#include <algorithm>
#include <filesystem>

namespace hitlab {
namespace {

bool is_between(char32_t letter, char32_t first, char32_t last)
{
    return letter >= first && letter <= last;
}

// Latin, Greek and Cyrillic. The C library's own table depends on the machine's language.
char32_t as_a_small_letter(char32_t letter)
{
    if (is_between(letter, U'À', U'Þ') || is_between(letter, U'Α', U'Ω') ||
        is_between(letter, U'А', U'Я')) {
        return letter + (U'a' - U'A');
    }
    if (is_between(letter, U'Ѐ', U'Џ')) {
        return letter + (U'ѐ' - U'Ѐ');
    }
    if (is_between(letter, U'Ā', U'ķ') || is_between(letter, U'Ŋ', U'ŷ')) {
        return letter | 1U; // these stand in pairs, the capital first
    }
    const bool is_in_an_odd_pair = is_between(letter, U'Ĺ', U'ň') || is_between(letter, U'Ź', U'ž');
    return is_in_an_odd_pair ? letter + letter % 2 : letter;
}

bool is_typeset_punctuation(char32_t sign)
{
    return is_between(sign, 0x80, 0xBF) || sign == U'×' || sign == U'÷' ||
           is_between(sign, 0x2000, 0x303F) || is_between(sign, 0xFE00, 0xFF0F) ||
           is_between(sign, 0xFF1A, 0xFF20) || is_between(sign, 0x1F000, 0x1FFFF);
}

} // namespace

std::string in_small_letters(std::string_view text)
{
    std::string small(text);
    for (char& letter : small) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    if (std::ranges::none_of(small, is_beyond_ascii)) {
        return small;
    }
    try { // a path is the standard library's one converter of UTF-8
        std::u32string letters =
            std::filesystem::path(std::u8string(small.begin(), small.end())).u32string();
        for (char32_t& letter : letters) {
            const char32_t plain = letter == U'−' ? U'-' : U' ';
            letter = is_typeset_punctuation(letter) ? plain : as_a_small_letter(letter);
        }
        const std::u8string bytes = std::filesystem::path(letters).u8string();
        return {bytes.begin(), bytes.end()};
    } catch (const std::system_error&) { // it is not UTF-8
        return small;
    }
}

std::vector<std::string> words_in_small_letters(std::string_view text)
{
    std::vector<std::string> words(1);
    for (const char letter : in_small_letters(text)) {
        if (is_a_small_letter(letter)) {
            words.back() += letter;
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

} // namespace hitlab
