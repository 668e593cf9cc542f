#include "target/testing/reading/words.h"

#include "kit/testing/characters.h"
#include "kit/testing/spelling.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace hitlab::target {
namespace {

constexpr std::array<std::string_view, 46> sense_names{
    "unknown", "slip",    "question",  "plain",   "number", "plus",  "minus",  "pause",
    "also",    "either",  "condition", "purpose", "it",     "you",   "angle",  "force",
    "aim",     "target",  "more",      "less",    "big",    "small", "height", "reach",
    "left",    "right",   "place",     "too",     "enough", "than",  "excess", "negation",
    "is",      "urge",    "vague",     "fine",    "hit",    "win",   "miss",   "refusal",
    "through", "between", "choice",    "colour",  "hint",   "name"};
static_assert(sense_names.size() == static_cast<std::size_t>(Sense::name) + 1);

Words split(std::string_view text, char separator)
{
    Words parts;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find(separator), text.size());
        if (length > 0) {
            parts.emplace_back(text.substr(0, length));
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return parts;
}

Sense sense_named(const std::string& name)
{
    const auto index = static_cast<std::size_t>(
        std::find(sense_names.begin(), sense_names.end(), name) - sense_names.begin());
    if (index == sense_names.size()) {
        throw std::logic_error("words.txt has no sense called " + name);
    }
    return static_cast<Sense>(index);
}

// One, or the length of a terminal's whole colour code.
std::size_t length_of_the_first_mark(std::u32string_view text)
{
    return text.starts_with(U"\x1b[")
               ? std::min(text.find_first_not_of(U"0123456789;", 2), text.size() - 1) + 1
               : 1;
}

bool is_among(std::u32string_view choices, char32_t character)
{
    return choices.find(character) != std::u32string_view::npos;
}

// Such as an arrow or an emoji.
bool is_a_sign(char32_t character)
{
    return is_among(U"+<>^", character) || is_between(character, 0x80, 0xBF) ||
           is_between(character, 0x2000, 0x2FFF) || character >= 0xF000;
}

bool starts_with_a_sign(std::string_view word)
{
    return is_a_sign(characters_in(word).front());
}

// What a character adds to the text that words_of() splits at its spaces.
std::u32string simplified(char32_t character)
{
    if (is_between(character, U'A', U'Z') || is_between(character, U'А', U'Я')) {
        return {static_cast<char32_t>(character + (U'a' - U'A'))};
    }
    if (is_among(U"Ёё", character)) {
        return U"е";
    }
    if (is_between(character, U'0', U'9')) {
        return U" # ";
    }
    if (is_among(U"'’", character)) {
        return U"";
    }
    if (character == U'?') {
        return U" ? , ";
    }
    if (is_among(U".,;:!()[]/|=\n—–…", character)) {
        return U" , ";
    }
    if (is_a_sign(character)) {
        return {U' ', character, U' '};
    }
    const bool is_a_letter = is_between(character, U'a', U'z') || character >= 0x80;
    return {is_a_letter ? character : U' '};
}

bool fits(std::string_view pattern, std::string_view word)
{
    return pattern.ends_with('*') ? word.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : word == pattern;
}

} // namespace

Words words_of(std::string_view text)
{
    const std::u32string characters = characters_in(text);
    std::u32string simple;
    for (std::u32string_view rest = characters; !rest.empty();
         rest.remove_prefix(length_of_the_first_mark(rest))) {
        const bool is_dash = rest.starts_with(U"- ") || rest.starts_with(U"--");
        const bool is_minus =
            rest.front() == U'-' && !simple.ends_with(U"# ") && // not as in "1-10"
            (rest.size() == 1 ? !simple.ends_with(U", ") : is_between(rest[1], U'0', U'9'));
        simple += is_dash ? U" , " : is_minus ? U" - " : simplified(rest.front());
    }
    Words words;
    for (const std::string& word : split(as_utf8(simple), ' ')) {
        if (word == "#" && words.size() > 1 && words.back() == "," && words.end()[-2] == "#") {
            words.pop_back(); // a decimal point
        } else if (words.empty() ? word != "," : word != words.back() || word.size() > 1) {
            words.push_back(word);
        }
    }
    if (!words.empty() && words.back() == ",") {
        words.pop_back();
    }
    return words;
}

bool has_only_signs(std::string_view text)
{
    return std::ranges::all_of(words_of(text), [](const std::string& word) {
        return starts_with_a_sign(word) || word == "," || word == "-" || word == "?";
    });
}

bool has_word(std::string_view text, std::string_view word)
{
    return std::ranges::count(words_of(text), word) > 0;
}

bool has(std::span<const Sense> senses, Sense sense)
{
    return std::find(senses.begin(), senses.end(), sense) != senses.end();
}

Dictionary::Dictionary(std::string_view text)
    : entries_{{{","}, {Sense::pause}}, {{"#"}, {Sense::number}}, {{"?"}, {Sense::question}}}
{
    for (std::string line : split(text, '\n')) {
        std::erase(line, '\r');
        const std::size_t colon = line.find(':');
        if (line.starts_with('#') || colon == std::string::npos) {
            continue;
        }
        Senses senses;
        for (const std::string& name : split(line.substr(0, colon), ' ')) {
            senses.push_back(sense_named(name));
        }
        for (const std::string& phrase : split(line.substr(colon + 1), '|')) {
            entries_.push_back({split(phrase, ' '), senses});
        }
    }
}

Senses Dictionary::senses_of(std::span<const std::string> words) const
{
    Senses senses;
    while (!words.empty()) {
        const Entry* exact = longest_at(words);
        const Entry* entry = exact != nullptr ? exact : misspelt_as(words.front());
        if (entry != nullptr) {
            senses.insert(senses.end(), entry->senses.begin(), entry->senses.end());
        } else if (starts_with_a_sign(words.front())) {
            // It stands beside a clause, and is no part of it.
            senses.insert(senses.end(), {Sense::pause, Sense::unknown, Sense::pause});
        } else {
            senses.push_back(Sense::unknown);
        }
        if (entry != exact) {
            senses.push_back(Sense::slip);
        }
        words = words.subspan(entry == nullptr ? 1 : entry->phrase.size());
    }
    return senses;
}

const Dictionary::Entry* Dictionary::longest_at(std::span<const std::string> words) const
{
    const Entry* longest = nullptr;
    for (const Entry& entry : entries_) {
        const Words& phrase = entry.phrase;
        if (phrase.size() <= words.size() &&
            (longest == nullptr || phrase.size() > longest->phrase.size()) &&
            std::equal(phrase.begin(), phrase.end(), words.begin(), fits)) {
            longest = &entry;
        }
    }
    return longest;
}

// Only long words that a hint depends on: a short one is one slip from too many others.
const Dictionary::Entry* Dictionary::misspelt_as(const std::string& word) const
{
    constexpr std::size_t long_enough = 5;
    constexpr std::array important{Sense::angle, Sense::force,  Sense::more,  Sense::less,
                                   Sense::miss,  Sense::target, Sense::enough};
    for (const Entry& entry : entries_) {
        const std::string& right = entry.phrase.front();
        if (entry.phrase.size() == 1 && right.size() >= long_enough && right[0] == word[0] &&
            has(important, entry.senses.front()) && is_one_slip_from(right, word)) {
            return &entry;
        }
    }
    return nullptr;
}

} // namespace hitlab::target
