#include "core/source/declarations.h"

#include <set>

namespace hitlab {
namespace {

// The places from `first` up to `end`.
struct Places {
    std::size_t first = 0;
    std::size_t end = 0;
};

bool may_be_a_type(const Piece& piece)
{
    return (piece.is_a_name() || piece.kind == TokenKind::keyword) &&
           !piece.is({"return", "else", "do", "delete", "and", "or", "not"});
}

// From a name such as the `row` of `int row[3][4], column[4];`.
std::vector<Places> array_sizes_from(const Pieces& pieces, std::size_t name)
{
    std::vector<Places> sizes;
    for (std::size_t at = name + 1; pieces[at].text == "["; at = pieces.after(at)) {
        sizes.push_back({at, pieces.after(at)});
        if (pieces[pieces.after(at)].text == "," && pieces[pieces.after(at) + 2].text == "[") {
            at = pieces.after(at) + 1;
        }
    }
    return sizes;
}

std::vector<Places> constants_that_start_at(const Pieces& pieces, std::size_t at)
{
    const Piece& piece = pieces[at];
    if (piece.text == "#" && piece.directive != "define") {
        return {{at, pieces.end_of_its_line(at)}};
    }
    if (piece.text == "case") {
        return {{at, pieces.find(at, {":", ";"})}};
    }
    const bool may_be_a_member =
        piece.text == "static" && pieces[at + 1].text == "const" && piece.opener != nowhere;
    if (may_be_a_member || piece.is({"enum", "constexpr", "static_assert", "typedef"})) {
        return {{at, pieces.after(pieces.find(at, {"{", ";"}))}};
    }
    if (piece.is({"array", "bitset", "get"}) && pieces[at + 1].text == "<") {
        return {{at, pieces.find(at, {">", ">>", ";"})}};
    }
    // The 0 of `virtual void f() = 0` and of `Node* next = 0` is no number.
    if (piece.text == "0" && pieces[at - 1].text == "=" &&
        (pieces[at - 2].is({")", "const"}) || pieces[at - 3].text == "*")) {
        return {{at, at + 1}};
    }
    // Nor is that of time(0). srand and assert are macros that quote what they are given.
    if (piece.is({"time", "srand", "assert"}) && pieces[at + 1].text == "(") {
        return {{at, pieces.after(at + 1)}};
    }
    const bool follows_a_type =
        may_be_a_type(pieces[at - 1]) || (pieces[at - 1].text == "*" && piece.opener == nowhere);
    return piece.is_a_name() && follows_a_type ? array_sizes_from(pieces, at)
                                               : std::vector<Places>{};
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

// The first place where a global variable is made by one of the program's own constructors or
// functions. Those may read any later global, which only a constant has set by then.
std::size_t first_global_that_runs_code(const Pieces& pieces)
{
    std::set<std::string_view> types;
    std::set<std::string_view> functions;
    for (std::size_t at = 0; at < pieces.size(); at = pieces.after(at)) {
        const bool is_declared =
            may_be_a_type(pieces[at - 1]) || pieces[at - 1].is({"*", "&", "::", ">"});
        const bool starts_a_function =
            pieces[at + 2].text == "(" && pieces[pieces.after(at + 2)].text == "{";
        if (pieces[at - 1].is({"struct", "class"})) {
            types.insert(pieces[at].text);
        } else if (types.contains(pieces[at].text) && !starts_a_function &&
                   (pieces[at + 1].text == ">" ||
                    (pieces[at + 1].is_a_name() && pieces[at + 2].text != "::"))) {
            return at;
        } else if (pieces[at + 1].text == "(" && pieces[at].directive.empty()) {
            if (!is_declared && functions.contains(pieces[at].text)) {
                return at;
            }
            functions.insert(is_declared ? pieces[at].text : "");
        }
    }
    return pieces.size();
}

std::vector<Places> constants_in(const Pieces& pieces)
{
    std::vector<Places> constants;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (constants.empty() || at >= constants.back().end) {
            std::ranges::copy(constants_that_start_at(pieces, at), std::back_inserter(constants));
        }
    }
    for (std::size_t at = first_global_that_runs_code(pieces); at < pieces.size();
         at = pieces.after(at)) {
        if (pieces[at].text == "=") {
            constants.push_back({at, pieces.find(at + 1, {";", "="})});
        }
    }
    return constants;
}

// What each macro and each declared name stands for.
std::multimap<std::string_view, Places> definitions_in(const Pieces& pieces)
{
    std::multimap<std::string_view, Places> definitions;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (pieces[at - 1].text == "define") {
            definitions.emplace(pieces[at].text, Places{at + 1, pieces.end_of_its_line(at)});
        } else if (pieces[at].is_a_name() && pieces[at + 1].is({"=", "{"}) &&
                   (may_be_a_type(pieces[at - 1]) || pieces[at - 1].text == ",") &&
                   !pieces[at - 1].is({"struct", "class", "namespace"})) {
            definitions.emplace(pieces[at].text, Places{at + 1, pieces.find(at, {",", ";"})});
        }
    }
    return definitions;
}

// Those stretches, and the definitions of all the names in them.
std::vector<bool> with_their_definitions(const Pieces& pieces, std::vector<Places> stretches)
{
    std::multimap<std::string_view, Places> definitions = definitions_in(pieces);
    std::vector<bool> is_marked(pieces.size());
    while (!stretches.empty()) {
        const Places stretch = stretches.back();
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

// Braces forbid a variable of another type: `double row[] = {1}` is right, but not with a variable
// for the 1. And `int row[] = {1.5}` is wrong, which g++ would let pass with a variable.
std::vector<bool> cpp_constants(const Pieces& pieces, const CppDeclarations& declarations)
{
    std::vector<Places> if_whole = constants_in(pieces);
    std::vector<Places> if_decimal = if_whole;
    for (std::size_t at = 0, end_of_a_list = 0; at < pieces.size(); ++at) {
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
