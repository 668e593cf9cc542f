#include "core/source/kept_numbers.h"

#include "core/source/pieces.h"

namespace hitlab {
namespace {

constexpr std::size_t most_comparisons = 4'000'000; // a few milliseconds

using Offsets = std::map<std::size_t, std::size_t>;

// A number counts as the same only together with its name or the word near it.
std::string identity_of(const SourceNumber& number)
{
    return number.name + " " + number.nearby_word + " " + number.text;
}

// The places of the pieces that both have, in the same order: a longest common subsequence.
Offsets common_pieces(std::span<const Piece> before, std::span<const Piece> after)
{
    Offsets common;
    std::size_t start = 0;
    for (; start < std::min(before.size(), after.size()) && before[start].text == after[start].text;
         ++start) {
        common[start] = start;
    }
    while (start < std::min(before.size(), after.size()) &&
           before.back().text == after.back().text) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
        common[before.size()] = after.size();
    }
    before = before.subspan(start);
    after = after.subspan(start);
    if (before.size() * after.size() > most_comparisons) {
        return common;
    }

    // longest[row][column] is for the rest of both, from those places on.
    std::vector longest(before.size() + 1, std::vector<std::uint16_t>(after.size() + 1));
    for (std::size_t row = before.size(); row-- > 0;) {
        for (std::size_t column = after.size(); column-- > 0;) {
            longest[row][column] =
                before[row].text == after[column].text
                    ? static_cast<std::uint16_t>(longest[row + 1][column + 1] + 1)
                    : std::max(longest[row + 1][column], longest[row][column + 1]);
        }
    }
    for (std::size_t row = 0, column = 0; row < before.size() && column < after.size();) {
        if (before[row].text == after[column].text) {
            common[start + row++] = start + column++;
        } else {
            ++(longest[row + 1][column] >= longest[row][column + 1] ? row : column);
        }
    }
    return common;
}

// By where each ends, since a piece may have a minus that is not the number's.
Offsets ends_of_common_numbers(std::string_view old_source, std::string_view new_source,
                               Language language)
{
    const Pieces before(old_source, language);
    const Pieces after(new_source, language);
    Offsets ends;
    for (const auto& [from, to] : common_pieces(before.all(), after.all())) {
        if (before[from].is_a_number()) {
            ends[before[from].end_in(old_source)] = after[to].end_in(new_source);
        }
    }
    return ends;
}

} // namespace

Offsets numbers_left_alone(std::string_view old_source, std::string_view new_source,
                           Language language)
{
    const std::vector<SourceNumber> before = numbers_in(old_source, language);
    const std::vector<SourceNumber> after = numbers_in(new_source, language);
    std::map<std::string, std::size_t> count_before;
    std::map<std::string, std::vector<std::size_t>> offsets_after;
    for (const SourceNumber& number : before) {
        ++count_before[identity_of(number)];
    }
    for (const SourceNumber& number : after) {
        offsets_after[identity_of(number)].push_back(number.offset);
    }

    const Offsets ends = ends_of_common_numbers(old_source, new_source, language);
    Offsets kept;
    for (const SourceNumber& number : before) {
        const std::vector<std::size_t>& alike = offsets_after[identity_of(number)];
        const auto end = ends.find(number.offset + number.text.size());
        if (alike.size() == 1 && count_before[identity_of(number)] == 1) {
            kept[number.offset] = alike.front(); // also if its line has moved
        } else if (end != ends.end() &&
                   std::ranges::binary_search(alike, end->second - number.text.size())) {
            kept[number.offset] = end->second - number.text.size();
        }
    }
    return kept;
}

} // namespace hitlab
