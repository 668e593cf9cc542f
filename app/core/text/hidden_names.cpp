#include "core/text/hidden_names.h"

#include "core/text/names.h"
#include "core/text/tokens.h"
#include "kit/testing/characters.h"
#include "kit/testing/spelling.h"

namespace hitlab {
namespace {

bool is_any_letter(char byte)
{
    return is_a_small_letter(byte) || (byte >= 'A' && byte <= 'Z');
}

std::size_t length_of_the_first_word(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_any_letter) - text.begin());
}

// "myTurtle" becomes "my Turtle".
std::string with_its_parts_apart(std::string_view word)
{
    std::string apart;
    for (const char letter : word) {
        const bool starts_a_part =
            letter >= 'A' && letter <= 'Z' && !apart.empty() && is_a_small_letter(apart.back());
        apart += starts_a_part ? std::string{' ', letter} : std::string{letter};
    }
    return apart;
}

// Without an ö on the keyboard, Jörg writes Joerg.
std::string without_the_e_of_an_umlaut(std::string word)
{
    for (const char* pair : {"ae", "oe", "ue"}) {
        if (const std::size_t at = word.find(pair); at != std::string::npos) {
            word.erase(at + 1, 1);
        }
    }
    return word;
}

// A short name is too easily part of another word: "yes" is not Ye's, nor "does" from dos Santos.
bool is_a_spelling_of(const std::string& name, const std::string& word)
{
    return (name.size() > 2 && (word == name || word == name + "s")) ||
           (name.size() > 3 && without_the_e_of_an_umlaut(word) == name);
}

// Canvas has "lovelaceada" for Ada Lovelace, and a title may have "AdaLovelace". A short word in
// small letters is more likely code, such as the "for" of "fordhenry".
bool could_be_from(const std::string& name, const std::string& word, bool has_a_capital)
{
    constexpr std::size_t short_word = 3;
    if (word == name || (name.size() > short_word + 1 && word.find(name) != std::string::npos)) {
        return true;
    }
    if (has_a_capital || word.size() > short_word) {
        return name.find(word) != std::string::npos;
    }
    return word.size() == short_word && (name.starts_with(word) || name.ends_with(word)) &&
           !is_one_of(
               word, {"and", "def", "for", "get", "int", "key", "len", "not", "pen", "set", "win"});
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

std::vector<std::string> name_in_parts(std::string_view name)
{
    std::vector<std::string> words = words_in_small_letters(name);
    std::ranges::transform(words, words.begin(), without_accents);
    std::erase_if(words, [](const std::string& word) { return word.size() < 2; });
    return words;
}

bool HiddenNames::is_hidden(std::string_view word) const
{
    const bool has_a_capital = in_small_letters(word) != word;
    for (const std::string& part : name_in_parts(word)) { // several only for "¡Ada!" and such
        const auto is_its_source = [&](const std::string& name) {
            return could_be_from(name, part, has_a_capital);
        };
        if (std::ranges::any_of(words_, is_its_source)) {
            return true;
        }
    }
    return std::ranges::any_of(
        name_in_parts(with_its_parts_apart(word)), [this](const std::string& part) {
            return std::ranges::any_of(words_, [&](const std::string& name) {
                return is_a_spelling_of(name, part) || could_be_from(name, part, false);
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
    for (source = without_byte_order_mark(source); !source.empty();) {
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
