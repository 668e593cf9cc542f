#include "target/testing/reading/words.h"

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

// The bytes of the first character in UTF-8, or of a terminal's whole colour code.
std::size_t first_character_size(std::string_view text)
{
    if (text.starts_with("\x1b[")) {
        return std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1;
    }
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0xc0) {
        return 1;
    }
    return std::min<std::size_t>(text.size(), lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);
}

// Such as an arrow or an emoji.
bool is_a_sign(std::string_view character)
{
    return std::string_view("+<>^\xc2\xe2\xef\xf0").find(character.front()) !=
           std::string_view::npos;
}

// What a character adds to the text that words_of() splits at its spaces.
std::string simplified(std::string_view character)
{
    constexpr std::string_view capitals = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЁё";
    constexpr std::string_view smalls = "абвгдежзийклмнопрстуфхцчшщъыьэюяее";
    const char first = character.front();
    if (first >= 'A' && first <= 'Z') {
        return {static_cast<char>(first - 'A' + 'a')};
    }
    if (first >= '0' && first <= '9') {
        return " # ";
    }
    if (character == "'" || character == "’") {
        return "";
    }
    if (character == "?") {
        return " ? , ";
    }
    if (std::string_view(".,;:!()[]/|=\n—–…").find(character) != std::string_view::npos) {
        return " , ";
    }
    if (const std::size_t place = capitals.find(character);
        character.size() == 2 && place != std::string_view::npos) {
        return std::string(smalls.substr(place, 2));
    }
    if (is_a_sign(character)) {
        return " " + std::string(character) + " ";
    }
    const bool is_letter =
        (first >= 'a' && first <= 'z') || (character.size() > 1 && first != '\x1b');
    return is_letter ? std::string(character) : " ";
}

bool fits(std::string_view pattern, std::string_view word)
{
    return pattern.ends_with('*') ? word.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : word == pattern;
}

} // namespace

Words words_of(std::string_view text)
{
    std::string simple;
    while (!text.empty()) {
        const std::size_t size = first_character_size(text);
        const bool is_dash = text.starts_with("- ") || text.starts_with("--");
        const bool is_minus =
            text.front() == '-' && !simple.ends_with("# ") && // not as in "1-10"
            (text.size() == 1 ? !simple.ends_with(", ") : text.find_first_of("0123456789") == 1);
        simple += is_dash ? " , " : is_minus ? " - " : simplified(text.substr(0, size));
        text.remove_prefix(size);
    }
    Words words;
    for (const std::string& word : split(simple, ' ')) {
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
        return is_a_sign(word) || word == "," || word == "-" || word == "?";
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
        } else if (is_a_sign(words.front())) { // it stands beside a clause, and is no part of it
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
