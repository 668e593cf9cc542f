#include "core/text/hidden_names.h"

#include "core/text/names.h"
#include "core/text/tokens.h"
#include "kit/testing/spelling.h"

namespace hitlab {
namespace {

constexpr std::size_t shortest_part = 3; // bytes, of a name that a site has run together

bool is_any_letter(char byte)
{
    return is_a_small_letter(byte) || (byte >= 'A' && byte <= 'Z');
}

std::size_t length_of_the_first_word(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_any_letter) - text.begin());
}

// José may sign as Jose. The table begins at U+00E0, and UTF-8 has two bytes for each of its
// letters.
std::string without_accents(std::string_view word)
{
    constexpr std::string_view plain_letters =
        "aaaaaa-ceeeeiiii-nooooo-ouuuuy-yaaaaaaccccccccdd-deeeeeeeeeegggggggghh-hiiiiiiii"
        "ii--jjkk-llllll---lnnnnnn---oooooo--rrrrrrsssssssstttt--uuuuuuuuuuuuwwyyyzzzzzz-";
    std::string plain;
    while (!word.empty()) {
        const auto byte = [&](std::size_t at) {
            return at < word.size() ? static_cast<unsigned char>(word[at]) : 0U;
        };
        const std::size_t letter =
            (byte(0) & 0xE0U) == 0xC0U ? (byte(0) & 0x1FU) << 6U | (byte(1) & 0x3FU) : 0;
        const bool has_one = letter >= 0xE0 && letter < 0xE0 + plain_letters.size() &&
                             word.size() > 1 && plain_letters[letter - 0xE0] != '-';
        plain += has_one ? plain_letters[letter - 0xE0] : word.front();
        word.remove_prefix(has_one ? 2 : 1);
    }
    return plain;
}

std::string as_spaces(std::string_view text)
{
    std::string spaces;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
        spaces += std::string(character_count(text.substr(0, length)), ' ') +
                  std::string(text.substr(length, 1));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return spaces;
}

} // namespace

std::vector<std::string> words_of_a_name(std::string_view name)
{
    std::vector<std::string> words = words_in_small_letters(name);
    std::ranges::transform(words, words.begin(), without_accents);
    std::erase_if(words, [](const std::string& word) { return word.size() < 2; });
    return words;
}

// Canvas has "lovelaceada" for Ada Lovelace, and a title may have "AdaLovelace".
bool HiddenNames::is_hidden(std::string_view word) const
{
    const std::vector<std::string> parts =
        words_of_a_name(word); // more than one only for "¡Ada!" and such
    return std::ranges::any_of(parts, [&](const std::string& part) {
        return std::ranges::any_of(words_, [&](const std::string& name) {
            const bool is_long = std::min(part.size(), name.size()) >= shortest_part;
            return part == name || (is_long && (name.starts_with(part) || name.ends_with(part))) ||
                   (name.size() > shortest_part + 1 && part.find(name) != std::string::npos);
        });
    });
}

std::string HiddenNames::masked(std::string_view text) const
{
    std::string shown;
    while (!text.empty()) {
        const std::string_view word =
            text.substr(0, std::max<std::size_t>(1, length_of_the_first_word(text)));
        const std::size_t dots = is_hidden(word) ? character_count(word) : 0;
        shown += dots > 0 ? "" : word;
        for (std::size_t dot = 0; dot < dots; ++dot) {
            shown += "\u2022";
        }
        text.remove_prefix(word.size());
    }
    return shown;
}

std::string without_comments(std::string_view source, Language language)
{
    std::string shown;
    bool starts_a_line = true;
    for (source.remove_prefix(source.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
         !source.empty();) {
        const Token token = first_token(source, language);
        const bool is_a_docstring =
            starts_a_line && (token.text.starts_with(R"(""")") || token.text.starts_with("'''"));
        shown += token.kind == TokenKind::comment || is_a_docstring ? as_spaces(token.text)
                                                                    : std::string(token.text);
        starts_a_line =
            token.kind == TokenKind::space &&
            (starts_a_line || token.text.find_first_of("\r\n") != std::string_view::npos);
        source.remove_prefix(token.text.size());
    }
    return shown;
}

} // namespace hitlab
