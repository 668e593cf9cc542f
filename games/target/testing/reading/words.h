#pragma once

// Turns a program's text into the senses of its words. words.txt is the dictionary.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitlab::target {

// In the order of their names in words.cpp.
enum class Sense {
    unknown,
    slip, // the word before it was misspelt
    question,
    plain, // known, and of no importance
    number,
    plus,
    minus,
    pause, // punctuation, or "but"
    also,  // "and"
    either,
    condition,
    purpose, // "to go", in "lower the angle to go farther"
    it,
    you, // or the shot
    angle,
    force,
    aim,
    target,
    more, // "greater" and "increase" say what to do
    less,
    big, // "large" may be a complaint
    small,
    height, // what "higher" is about, unless an angle or a force is named
    reach,
    left,
    right,
    place,
    too,
    enough,
    than,
    excess, // "than needed"
    negation,
    is,
    urge,  // "use", "try"
    vague, // "change", with no direction
    fine,
    hit,
    win,
    miss,
    refusal,
    through,
    between,
    choice, // "(y/n)"
    colour,
    hint,
    name,
};

using Words = std::vector<std::string>;
using Senses = std::vector<Sense>;

// In small letters. Every number becomes "#" and punctuation ",". Any other sign is a word.
Words words_of(std::string_view text);

bool has_only_signs(std::string_view text); // as a prompt such as "> " has
bool has_word(std::string_view text, std::string_view word);
bool has(std::span<const Sense> senses, Sense sense);

class Dictionary {
public:
    explicit Dictionary(std::string_view text);

    Senses senses_of(std::span<const std::string> words) const;
    Senses senses_in(std::string_view text) const { return senses_of(words_of(text)); }

private:
    struct Entry {
        Words phrase;
        Senses senses;
    };

    const Entry* longest_at(std::span<const std::string> words) const;
    const Entry* misspelt_as(const std::string& word) const;

    std::vector<Entry> entries_;
};

} // namespace hitlab::target
