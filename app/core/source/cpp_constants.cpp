#include "core/source/declarations.h"

namespace hitlab {
namespace {

// The places from `first` up to `end`.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;
};

bool may_be_a_type(const Piece& piece)
{
    return (piece.is_a_name() || piece.kind == TokenKind::keyword) &&
           !piece.is({"return", "else", "do", "delete", "and", "or", "not"});
}

// From a name such as the `row` of `int row[3][4], column[4];`.
std::vector<Stretch> array_sizes_from(const Pieces& pieces, std::size_t name)
{
    std::vector<Stretch> sizes;
    for (std::size_t at = name + 1; pieces[at].text == "["; at = pieces.after(at)) {
        sizes.push_back({at, pieces.after(at)});
        if (pieces[pieces.after(at)].text == "," && pieces[pieces.after(at) + 2].text == "[") {
            at = pieces.after(at) + 1;
        }
    }
    return sizes;
}

std::vector<Stretch> constants_that_start_at(const Pieces& pieces, std::size_t at)
{
    const Piece& piece = pieces[at];
    if (piece.text == "#" && piece.directive != "define") {
        return {{at, pieces.end_of_its_line(at)}};
    }
    if (piece.text == "case") {
        return {{at, pieces.find(at, {":", ";"})}};
    }
    if (piece.is({"enum", "constexpr", "static_assert", "typedef"})) {
        return {{at, pieces.after(pieces.find(at, {"{", ";"}))}};
    }
    if (piece.is({"array", "bitset", "get"}) && pieces[at + 1].text == "<") {
        return {{at, pieces.find(at, {">", ">>", ";"})}};
    }
    // The 0 of time(0) is a pointer, and the other two are macros that quote what they are given.
    if (piece.is({"time", "srand", "assert"}) && pieces[at + 1].text == "(") {
        return {{at, pieces.after(at + 1)}};
    }
    return piece.is_a_name() && may_be_a_type(pieces[at - 1]) ? array_sizes_from(pieces, at)
                                                              : std::vector<Stretch>{};
}

bool opens_a_list_of_values(const Pieces& pieces, std::size_t at)
{
    return pieces[at].text == "{" && pieces.find(at + 1, {";"}) == pieces[at].closer &&
           !pieces[at - 1].is({")", "else", "do", "try", "const", ";", "}", ":"}) &&
           pieces[at - 2].text != "namespace";
}

// The `int` of `int row[2] = {` or `vector<int> row{`.
std::string_view type_of_a_list(const Pieces& pieces, std::size_t at)
{
    while (pieces[at - 1].is({"=", "[", "]"}) || pieces[pieces[at - 1].opener].text == "[") {
        --at;
    }
    return pieces[at - (pieces[at - 2].text == ">" ? 3 : 2)].text;
}

// What each macro and each declared name stands for.
std::multimap<std::string_view, Stretch> definitions_in(const Pieces& pieces)
{
    std::multimap<std::string_view, Stretch> definitions;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (pieces[at - 1].text == "define") {
            definitions.emplace(pieces[at].text, Stretch{at + 1, pieces.end_of_its_line(at)});
        } else if (pieces[at].is_a_name() && pieces[at + 1].is({"=", "{"}) &&
                   (may_be_a_type(pieces[at - 1]) || pieces[at - 1].text == ",") &&
                   !pieces[at - 1].is({"struct", "class", "namespace"})) {
            definitions.emplace(pieces[at].text, Stretch{at + 1, pieces.find(at, {",", ";"})});
        }
    }
    return definitions;
}

// Those stretches, and the definitions of all the names in them.
std::vector<bool> with_their_definitions(const Pieces& pieces, std::vector<Stretch> stretches)
{
    std::multimap<std::string_view, Stretch> definitions = definitions_in(pieces);
    std::vector<bool> is_marked(pieces.size());
    while (!stretches.empty()) {
        const Stretch stretch = stretches.back();
        stretches.pop_back();
        for (std::size_t at = stretch.first; at < stretch.end; ++at) {
            is_marked[at] = true;
            while (const auto definition = definitions.extract(pieces[at].text)) {
                stretches.push_back(definition.mapped());
            }
        }
    }
    return is_marked;
}

} // namespace

// In braces, only a constant may turn from whole to decimal, and the other way is an error that g++
// reports only for a constant.
std::vector<bool> cpp_constants(const Pieces& pieces, const CppDeclarations& declarations)
{
    std::vector<Stretch> if_whole;
    std::vector<Stretch> if_decimal;
    for (std::size_t at = 0, end_of_a_list = 0; at < pieces.size(); ++at) {
        for (const Stretch stretch : constants_that_start_at(pieces, at)) {
            if_whole.push_back(stretch);
            if_decimal.push_back(stretch);
        }
        if (at >= end_of_a_list && opens_a_list_of_values(pieces, at)) {
            end_of_a_list = pieces.after(at);
            if (type_of_a_list(pieces, at) != "int") {
                if_whole.push_back({at, end_of_a_list});
            }
            if (type_of_a_list(pieces, at) != "double") {
                if_decimal.push_back({at, end_of_a_list});
            }
        }
    }
    std::vector<bool> is_constant = with_their_definitions(pieces, if_whole);
    const std::vector<bool> is_constant_if_decimal = with_their_definitions(pieces, if_decimal);
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const auto declared = declarations.types.find(at);
        if (pieces[at].text.find_first_of(".eE") != std::string_view::npos ||
            (declared != declarations.types.end() && declared->second == CppType::decimal)) {
            is_constant[at] = is_constant_if_decimal[at];
        }
    }
    return is_constant;
}

} // namespace hitlab
