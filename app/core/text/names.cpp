#include "core/text/names.h"

#include "kit/testing/characters.h"
#include "kit/testing/spelling.h"

#include <algorithm>
#include <numeric>

namespace hitlab {
namespace {

constexpr std::size_t longest_quote = 60;

// The fewest insertions, deletions and replacements that turn one word into the other.
std::size_t edit_distance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string plain_name(std::string_view typed)
{
    std::string name(typed);
    name.erase(0, name.find_first_not_of(" \t"));
    name.erase(name.find_last_not_of(" \t") + 1);
    for (char& letter : name) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return name;
}

std::string in_quotes(std::string_view typed)
{
    return "'" + cut_after(longest_quote, printable(typed)) + "'";
}

std::string printable(std::string_view text)
{
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string(text); // the usual case, which the window meets in each frame
    }
    std::u32string shown = characters_in(repaired(text, U'?'));
    for (char32_t& character : shown) {
        const bool is_a_control_code = character < U' ' || is_between(character, 0x7F, 0x9F);
        if (is_a_control_code) {
            character = character == U'\t' ? U' ' : U'?';
        }
    }
    return as_utf8(shown);
}

std::string printable_lines(std::string_view text)
{
    std::string shown;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        shown += printable(text.substr(0, end)) + "\n";
        text.remove_prefix(end + 1);
    }
    return shown + printable(text);
}

std::string joined(const Names& names, std::string_view separator)
{
    std::string text;
    for (std::size_t index = 0; index < names.size(); ++index) {
        text += index == 0 ? "" : separator;
        text += names[index];
    }
    return text;
}

bool is_a_slip_for(std::string_view right, std::string_view typed)
{
    return typed != right && is_one_slip_from(right, plain_name(typed));
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices)
{
    return std::ranges::find(choices, text) != choices.end();
}

bool has_any_of(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(
        parts, [text](std::string_view part) { return text.find(part) != std::string::npos; });
}

BadInput unknown_name(std::string_view what, std::string_view typed, const Names& allowed)
{
    const std::string name = plain_name(typed.substr(0, longest_quote));
    std::string suggestion = ".";
    std::size_t best = longest_quote;
    for (const std::string_view candidate : allowed) {
        const std::size_t distance = edit_distance(name, candidate);
        const bool is_part = name.size() > 2 && candidate.find(name) != std::string_view::npos;
        if (distance < best &&
            (is_part || distance <= std::min(name.size(), candidate.size()) / 2)) {
            best = distance;
            suggestion = "; did you mean " + in_quotes(candidate) + "?";
        }
    }
    return BadInput{"unknown " + std::string(what) + " " + in_quotes(typed) + suggestion +
                    " Allowed: " + joined(allowed)};
}

std::size_t index_of_name(std::string_view what, std::string_view typed, const Names& allowed)
{
    const auto found = std::find(allowed.begin(), allowed.end(), plain_name(typed));
    if (found == allowed.end()) {
        throw unknown_name(what, typed, allowed);
    }
    return static_cast<std::size_t>(found - allowed.begin());
}

} // namespace hitlab
