#include "core/run/merged_rule.h"

namespace hitlab {
namespace {

// A name with all its parts (`end.x`, `Direction::up`), an operator or a mark of punctuation.
struct Lexeme {
    std::string text;
    std::size_t first = 0; // of its tokens
    std::size_t last = 0;
};

using Lexemes = std::vector<Lexeme>;
using Match = std::pair<std::size_t, std::size_t>;

Lexemes lexemes_of(const Tokens& tokens)
{
    const auto joins = [&tokens](std::size_t index) {
        return tokens[index].text == "." || tokens[index].text == "::" ||
               tokens[index].text == "->";
    };
    Lexemes lexemes;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (!is_code(tokens[index])) {
            continue;
        }
        const bool follows_a_name = index > 0 && tokens[index - 1].kind == TokenKind::word;
        if (lexemes.empty() || !(joins(index - 1) || (joins(index) && follows_a_name))) {
            lexemes.push_back({.first = index});
        }
        lexemes.back().text += tokens[index].text;
        lexemes.back().last = index;
    }
    return lexemes;
}

// Pairs the items of two lists in order, so that the pairs' likeness adds up to the most.
template <typename Likeness>
std::vector<Match> best_matches(std::size_t rows, std::size_t columns, Likeness likeness)
{
    std::vector<std::vector<int>> best(rows + 1, std::vector<int>(columns + 1));
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            best[row + 1][column + 1] = std::max({best[row][column] + likeness(row, column),
                                                  best[row][column + 1], best[row + 1][column]});
        }
    }
    std::vector<Match> matches;
    while (rows > 0 && columns > 0) {
        const int gain = likeness(rows - 1, columns - 1);
        if (gain > 0 && best[rows][columns] == best[rows - 1][columns - 1] + gain) {
            matches.emplace_back(--rows, --columns);
        } else if (best[rows][columns] == best[rows - 1][columns]) {
            --rows;
        } else {
            --columns;
        }
    }
    return {matches.rbegin(), matches.rend()};
}

std::vector<Match> shared_lexemes(const Lexemes& one, const Lexemes& other)
{
    return best_matches(one.size(), other.size(), [&](std::size_t row, std::size_t column) {
        return one[row].text == other[column].text ? 1 : 0;
    });
}

// In per cent. Lines that share less than half are not versions of one line.
int likeness_of(const Lexemes& one, const Lexemes& other)
{
    const std::size_t lexemes = one.size() + other.size();
    const std::size_t share =
        lexemes == 0 ? 100 : 200 * shared_lexemes(one, other).size() / lexemes;
    return share < 50 ? 0 : static_cast<int>(share);
}

void mark_lexeme(RuleLine& line, const Lexeme& lexeme, bool differs)
{
    const bool is_punctuation = lexeme.text.find_first_not_of("()[]{};,:") == std::string::npos;
    for (std::size_t index = lexeme.first; index <= lexeme.last; ++index) {
        line.tokens[index].differs = differs && !is_punctuation;
    }
}

MergedLine all_marked(RuleLine line, Version version)
{
    for (const Lexeme& lexeme : lexemes_of(line.tokens)) {
        mark_lexeme(line, lexeme, true);
    }
    return {line, version};
}

void add_pair(const RuleLine& wrong, const RuleLine& right, std::vector<MergedLine>& lines)
{
    const Lexemes wrong_lexemes = lexemes_of(wrong.tokens);
    const Lexemes right_lexemes = lexemes_of(right.tokens);
    if (likeness_of(wrong_lexemes, right_lexemes) == 100) {
        lines.push_back({wrong, Version::both});
        return;
    }
    MergedLine one = all_marked(wrong, Version::wrong);
    MergedLine other = all_marked(right, Version::right);
    for (const auto& [in_wrong, in_right] : shared_lexemes(wrong_lexemes, right_lexemes)) {
        mark_lexeme(one.line, wrong_lexemes[in_wrong], false);
        mark_lexeme(other.line, right_lexemes[in_right], false);
    }
    lines.insert(lines.end(), {one, other});
}

std::size_t indentation_of(const RuleLine& line)
{
    return text_of(line.tokens).find_first_not_of(' ');
}

std::vector<Lexemes> lexemes_by_line(const RuleLines& lines)
{
    std::vector<Lexemes> lexemes;
    for (const RuleLine& line : lines) {
        lexemes.push_back(lexemes_of(line.tokens));
    }
    return lexemes;
}

} // namespace

std::vector<MergedLine> merged(const RuleLines& wrong, const RuleLines& right)
{
    const std::vector<Lexemes> wrong_lexemes = lexemes_by_line(wrong);
    const std::vector<Lexemes> right_lexemes = lexemes_by_line(right);
    std::vector<Match> matches =
        best_matches(wrong.size(), right.size(), [&](std::size_t row, std::size_t column) {
            // Of two equal lines, the one at the same depth is the better match.
            const int likeness = likeness_of(wrong_lexemes[row], right_lexemes[column]);
            const bool is_as_deep = indentation_of(wrong[row]) == indentation_of(right[column]);
            return likeness > 0 && is_as_deep ? likeness + 1 : likeness;
        });
    matches.emplace_back(wrong.size(), right.size());

    std::vector<MergedLine> lines;
    Match next;
    for (const Match& match : matches) {
        for (; next.first < match.first; ++next.first) {
            lines.push_back(all_marked(wrong[next.first], Version::wrong));
        }
        for (; next.second < match.second; ++next.second) {
            lines.push_back(all_marked(right[next.second], Version::right));
        }
        if (next.first < wrong.size()) {
            add_pair(wrong[next.first++], right[next.second++], lines);
        }
    }
    return lines;
}

} // namespace hitlab
