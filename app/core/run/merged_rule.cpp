#include "core/run/merged_rule.h"

namespace hitlab {
namespace {

// A name with all its parts (`end.x`, `Direction::up`), an operator or a mark of punctuation.
struct Term {
    std::string text;
    std::size_t first = 0; // of its tokens
    std::size_t last = 0;
};

using Terms = std::vector<Term>;
using Match = std::pair<std::size_t, std::size_t>;

Terms terms_of(const Tokens& tokens)
{
    const auto joins = [&tokens](std::size_t index) {
        return tokens[index].text == "." || tokens[index].text == "::" ||
               tokens[index].text == "->";
    };
    Terms terms;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (!is_code(tokens[index])) {
            continue;
        }
        const bool follows_a_name = index > 0 && tokens[index - 1].kind == TokenKind::word;
        if (terms.empty() || !(joins(index - 1) || (joins(index) && follows_a_name))) {
            terms.push_back({.first = index});
        }
        terms.back().text += tokens[index].text;
        terms.back().last = index;
    }
    return terms;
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

std::vector<Match> shared_terms(const Terms& one, const Terms& other)
{
    return best_matches(one.size(), other.size(), [&](std::size_t row, std::size_t column) {
        return one[row].text == other[column].text ? 1 : 0;
    });
}

// In per cent. Lines that share less than half are not versions of one line.
int likeness_of(const Terms& one, const Terms& other)
{
    const std::size_t terms = one.size() + other.size();
    const std::size_t share = terms == 0 ? 100 : 200 * shared_terms(one, other).size() / terms;
    return share < 50 ? 0 : static_cast<int>(share);
}

void mark_term(RuleLine& line, const Term& term, bool differs)
{
    const bool is_punctuation = term.text.find_first_not_of("()[]{};,:") == std::string::npos;
    for (std::size_t index = term.first; index <= term.last; ++index) {
        line.tokens[index].differs = differs && !is_punctuation;
    }
}

MergedLine all_marked(RuleLine line, Version version)
{
    for (const Term& term : terms_of(line.tokens)) {
        mark_term(line, term, true);
    }
    return {line, version};
}

void add_pair(const RuleLine& wrong, const RuleLine& right, std::vector<MergedLine>& lines)
{
    const Terms wrong_terms = terms_of(wrong.tokens);
    const Terms right_terms = terms_of(right.tokens);
    if (likeness_of(wrong_terms, right_terms) == 100) {
        lines.push_back({wrong, Version::both});
        return;
    }
    MergedLine one = all_marked(wrong, Version::wrong);
    MergedLine other = all_marked(right, Version::right);
    for (const auto& [in_wrong, in_right] : shared_terms(wrong_terms, right_terms)) {
        mark_term(one.line, wrong_terms[in_wrong], false);
        mark_term(other.line, right_terms[in_right], false);
    }
    lines.insert(lines.end(), {one, other});
}

std::size_t indentation_of(const RuleLine& line)
{
    return text_of(line.tokens).find_first_not_of(' ');
}

std::vector<Terms> terms_by_line(const RuleLines& lines)
{
    std::vector<Terms> terms;
    for (const RuleLine& line : lines) {
        terms.push_back(terms_of(line.tokens));
    }
    return terms;
}

} // namespace

std::vector<MergedLine> merged(const RuleLines& wrong, const RuleLines& right)
{
    const std::vector<Terms> wrong_terms = terms_by_line(wrong);
    const std::vector<Terms> right_terms = terms_by_line(right);
    std::vector<Match> matches =
        best_matches(wrong.size(), right.size(), [&](std::size_t row, std::size_t column) {
            // Of two equal lines, the one at the same depth is the better match.
            const int likeness = likeness_of(wrong_terms[row], right_terms[column]);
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
