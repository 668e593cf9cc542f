#include "core/changes/changer.h"

#include <cctype>

namespace hitlab {
namespace {

constexpr std::size_t longest_statement = 150; // in pieces; a longer one is a table of data

std::vector<Statement> statements_to_change(const Pieces& pieces, Language language)
{
    std::vector<Statement> statements = statements_of(pieces, language);
    for (Statement& statement : statements) {
        const Piece& first = pieces[statement.first];
        if (statement.end - statement.first > longest_statement || first.is({"from", "using"}) ||
            !is_one_of(first.directive, {"", "define"})) {
            statement.end = statement.first; // it keeps its index, but has nothing to change
            statement.is_in_a_block = false;
        }
    }
    return statements;
}

// As "left", "Left" and "LEFT".
std::array<std::string, 3> spellings_of(std::string_view word)
{
    std::string capitals(word);
    for (char& letter : capitals) {
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return {std::string(word), capitals.front() + std::string(word.substr(1)), capitals};
}

} // namespace

Changer::Changer(std::string_view whole, std::string_view code, Language its_language,
                 const Clues& its_clues, std::vector<SmallChange>& changes)
    : source(whole), language(its_language), clues(its_clues), pieces(code, its_language),
      statements(statements_to_change(pieces, its_language)), changes_(changes)
{
}

std::size_t Changer::offset_of(std::size_t at) const
{
    return at < pieces.size() ? static_cast<std::size_t>(pieces[at].text.data() - source.data())
                              : source.size();
}

std::string Changer::text_of(std::size_t first, std::size_t end) const
{
    const Edit span = replace(first, end, "");
    return std::string(source.substr(span.offset, span.length));
}

std::string Changer::indentation_of(const Statement& statement) const
{
    const std::string_view line = line_of(source, pieces[statement.first].line);
    return std::string(line.substr(0, line.size() - without_indentation(line).size()));
}

// Lines keep their numbers where they can, since a tester knows a question by its line.
std::string Changer::separator_beside(const Statement& statement) const
{
    if (!is_python()) {
        return " ";
    }
    return statement.is_a_heading ? "\n" + indentation_of(statement) : "; ";
}

std::string Changer::with_opposite_names(std::size_t first, std::size_t end) const
{
    const auto is_in_use = [this](const std::string& name) {
        return std::ranges::count(pieces.all(), name, &Piece::text) > 0;
    };
    std::vector<Edit> edits;
    for (std::size_t at = first; at < end; ++at) {
        const std::vector<std::string> others = opposites_of(pieces[at].text);
        const auto other = std::ranges::find_if(others, is_in_use);
        if (pieces[at].is_a_name() && other != others.end()) {
            edits.push_back(replace(at, *other));
            edits.back().offset -= offset_of(first);
        }
    }
    return with_edits(text_of(first, end), edits);
}

bool Changer::is_movable(const Statement& statement) const
{
    return statement.is_in_a_block &&
           !pieces[statement.first].is({"import", "def", "class", "else", "elif"});
}

bool Changer::is_plain(const Statement& statement) const
{
    return statement.end > statement.first && !statement.is_a_heading &&
           !is_a_declaration(statement) &&
           !pieces[statement.first].is({"import", "return", "global", "#"}) &&
           (is_python() || statement.parent != nowhere);
}

bool Changer::is_a_declaration(const Statement& statement) const
{
    return !is_python() && pieces[statement.first].text != "return" &&
           (pieces[statement.first + 1].is_a_name() || pieces[statement.first].text == "const");
}

std::size_t Changer::function_of(std::size_t statement) const
{
    while (statement != nowhere && pieces[statements[statement].first].text != "def" &&
           (is_python() || statements[statement].parent != nowhere)) {
        statement = statements[statement].parent;
    }
    return statement;
}

std::size_t Changer::end_of_operand(std::size_t first, std::size_t at_most) const
{
    if (pieces[first].is({"", "and", "or", "not"}) || pieces[first].kind == TokenKind::keyword ||
        (pieces[first].kind == TokenKind::symbol && pieces[first].text != "(")) {
        return first;
    }
    std::size_t end = pieces.after(first);
    while (end < at_most && pieces[end].is({".", "(", "["}) && !pieces[end].indent) {
        end = pieces.after(pieces[end].text == "." ? end + 1 : end);
    }
    return end;
}

std::size_t Changer::start_of_operand(std::size_t end) const
{
    constexpr std::size_t longest = 40;
    for (std::size_t first = end - std::min(end, longest); first < end; ++first) {
        if (end_of_operand(first, end) == end) {
            return first;
        }
    }
    return end;
}

Edit Changer::replace(std::size_t first, std::size_t end, std::string text) const
{
    const std::size_t last = std::min(end, pieces.size()) - 1;
    const std::size_t length = first < end && first < pieces.size()
                                   ? offset_of(last) + pieces[last].text.size() - offset_of(first)
                                   : 0;
    return {offset_of(first), length, std::move(text)};
}

Edit Changer::replace(std::size_t at, std::string_view text) const
{
    return replace(at, at + 1, std::string(text));
}

Edit Changer::before(std::size_t at, std::string text) const
{
    return {offset_of(at), 0, std::move(text)};
}

Edit Changer::after(std::size_t at, std::string text) const
{
    return {offset_of(at) + pieces[at].text.size(), 0, std::move(text)};
}

void Changer::add(Slip slip, double cost, std::vector<Edit> edits)
{
    if (!edits.empty()) {
        changes_.push_back({slip, cost, std::move(edits)});
    }
}

void Changer::add_each_and_all(Slip slip, double cost, const EditGroups& parts)
{
    std::vector<Edit> all;
    for (const std::vector<Edit>& part : parts) {
        add(slip, cost, part);
        all.insert(all.end(), part.begin(), part.end());
    }
    add(slip, cost, all);
}

bool is_in_capitals(std::string_view name)
{
    return std::ranges::none_of(name,
                                [](unsigned char letter) { return std::islower(letter) != 0; });
}

std::vector<std::string> opposites_of(std::string_view text)
{
    static const std::vector<std::pair<std::string_view, std::string_view>> pairs{
        {"x", "y"},
        {"left", "right"},
        {"top", "bottom"},
        {"up", "down"},
        {"min", "max"},
        {"low", "high"},
        {"lo", "hi"},
        {"width", "height"},
        {"row", "col"},
        {"row", "column"},
        {"more", "less"},
        {"greater", "smaller"},
        {"larger", "smaller"},
        {"bigger", "smaller"},
        {"big", "small"},
        {"large", "small"},
        {"increase", "decrease"},
        {"raise", "lower"},
        {"far", "short"},
        {"near", "far"},
        {"hard", "soft"},
        {"much", "little"},
        {"good", "oops"},
        {"start", "end"},
        {"yes", "no"},
        {"1", "2"},
        {"w", "h"}};
    std::vector<std::string> found;
    const auto swap = [&](const std::string& one, const std::string& other) {
        for (std::size_t at = text.find(one); at != std::string_view::npos;
             at = text.find(one, at + 1)) {
            found.push_back(std::string(text).replace(at, one.size(), other));
        }
    };
    for (const auto& [one, other] : pairs) {
        const std::array ones = spellings_of(one);
        const std::array others = spellings_of(other);
        for (std::size_t form = 0; form < ones.size(); ++form) {
            swap(ones.at(form), others.at(form));
            swap(others.at(form), ones.at(form));
        }
    }
    return found;
}

} // namespace hitlab
