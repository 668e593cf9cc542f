#include "kit/testing/spelling.h"

#include "kit/testing/characters.h"

#include <algorithm>

namespace hitlab {
namespace {

// The first of each row stands for the rest.
char32_t first_of_its_row(char32_t letter, std::initializer_list<std::u32string_view> rows)
{
    for (const std::u32string_view row : rows) {
        if (row.find(letter) != std::u32string_view::npos) {
            return row.front();
        }
    }
    return letter;
}

// Latin, Greek and Cyrillic. The C library's own table depends on the machine's language.
char32_t as_a_small_letter(char32_t letter)
{
    // Greek capitals lose their accents, and Turkish has two kinds of i.
    letter = first_of_its_row(
        letter, {U"σς", U"αάΆ", U"εέΈ", U"ηήΉ", U"ιίΊ", U"οόΌ", U"υύΎ", U"ωώΏ", U"iıİ"});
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

std::string with_each_letter(const std::string& text, char32_t (*change)(char32_t))
{
    if (std::ranges::none_of(text, is_beyond_ascii)) {
        return text;
    }
    std::u32string letters = characters_in(text);
    std::ranges::transform(letters, letters.begin(), change);
    return as_utf8(letters);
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
    return with_each_letter(small, [](char32_t letter) {
        const char32_t plain = letter == U'−' ? U'-' : U' ';
        return is_typeset_punctuation(letter) ? plain : as_a_small_letter(letter);
    });
}

std::string without_accents(std::string_view small_letters)
{
    return with_each_letter(std::string(small_letters), [](char32_t letter) {
        return first_of_its_row(letter, {U"aàáâãäåāăą", U"cçćč", U"dďđ", U"eèéêëēėęě", U"gğģ",
                                         U"iìíîïīį", U"lļľł", U"nñńņň", U"oòóôõöøōő", U"rř",
                                         U"sśşšș", U"tţťț", U"uùúûüūůűų", U"yýÿ", U"zźżž"});
    });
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

bool has_any_phrase(std::string_view text, std::initializer_list<std::string> phrases)
{
    std::string words = " ";
    for (const std::string& word : words_in_small_letters(text)) {
        words += word + " ";
    }
    return std::ranges::any_of(phrases, [&](const std::string& phrase) {
        return words.find(" " + phrase + " ") != std::string::npos;
    });
}

} // namespace hitlab
