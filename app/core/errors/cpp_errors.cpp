#include "core/errors/cpp_errors.h"

#include "core/source/pieces.h"

#include <charconv>

namespace hitlab {
namespace {

void replace_all(std::string& text, std::string_view old, std::string_view with)
{
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old)) {
        text.replace(at, old.size(), with);
    }
}

// The place of a line's first piece, or of the first one after that line.
std::size_t start_of_line(const Pieces& pieces, int line)
{
    const auto found = std::ranges::lower_bound(pieces.all(), line, {}, &Piece::line);
    return static_cast<std::size_t>(found - pieces.all().begin());
}

std::size_t opener_of(const Pieces& pieces, std::size_t closer)
{
    std::size_t at = closer;
    while (at < pieces.size() && pieces[at].closer != closer) {
        --at;
    }
    return at;
}

// Whether a statement seems to end at this piece, with a new one on the next line.
bool lacks_a_semicolon(const Pieces& pieces, std::size_t last)
{
    const Piece& piece = pieces[last];
    const Piece& next = pieces[last + 1];
    const std::size_t opener = opener_of(pieces, last);
    const bool ends_a_value = piece.kind == TokenKind::symbol ? piece.is({")", "]", "++", "--"})
                                                              : !piece.is({"", "else", "do"});
    const bool ends_a_do = pieces[opener - 1].text == "while" &&
                           pieces[opener_of(pieces, opener - 2) - 1].text == "do";
    const bool is_a_condition =
        pieces[opener - 1].is({"if", "while", "for", "switch"}) && !ends_a_do;
    const bool is_in_brackets = pieces[piece.opener].is({"(", "["});
    return ends_a_value && piece.directive.empty() && !is_a_condition && !is_in_brackets &&
           (next.kind != TokenKind::symbol || next.is({"}", "++", "--"}));
}

bool assigns_in_a_condition(const Pieces& pieces, std::size_t at)
{
    std::size_t opener = pieces[at].opener;
    while (pieces[pieces[opener].opener].text == "(") {
        opener = pieces[opener].opener;
    }
    return pieces[at].text == "=" && pieces[opener - 1].is({"if", "while"});
}

std::optional<int> plain_whole_number(const Piece& piece)
{
    int value = 0;
    const char* const end = piece.text.data() + piece.text.size();
    const auto [rest, error] = std::from_chars(piece.text.data(), end, value);
    return error == std::errc{} && rest == end && !piece.text.starts_with('0') && value > 0
               ? std::optional(value)
               : std::nullopt;
}

// Only where the result is plainly meant as a decimal: `double step = 250 / 3`.
void add_any_lost_rest(const Pieces& pieces, ErrorFacts& facts)
{
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const std::optional<int> over = plain_whole_number(pieces[at + 3]);
        const std::optional<int> under = plain_whole_number(pieces[at + 5]);
        if (pieces[at].is({"double", "float"}) && pieces[at + 2].text == "=" && over &&
            pieces[at + 4].text == "/" && under && *over % *under != 0) {
            facts["division"] = std::to_string(*over) + " / " + std::to_string(*under);
            facts["division_at"] = std::to_string(pieces[at + 4].line);
            facts["quotient"] = std::to_string(*over / *under);
            return;
        }
    }
}

} // namespace

std::string in_the_students_names(std::string message)
{
    for (const char* prefix : {"hitlab_my_", "hitlab_", "__cxx11::", "__1::"}) {
        replace_all(message, prefix, "");
    }
    for (const char* name : {"basic_string<char, std::char_traits<char>, std::allocator<char> >",
                             "basic_string<char>"}) {
        replace_all(message, name, "string");
    }
    for (const auto& [first, last] : {std::pair{" {aka '", "'}"}, {" (aka '", "')"}}) {
        for (std::size_t at = message.find(first); message.find(last, at) != std::string::npos;
             at = message.find(first)) {
            message.erase(at, message.find(last, at) + 2 - at);
        }
    }
    return message;
}

int line_to_blame(std::string_view source, std::string_view message, int line)
{
    if (!matched("expected *';'*", message) && !matched("expected initializer before*", message)) {
        return line;
    }
    const Pieces pieces(source, Language::cpp);
    const std::size_t before = start_of_line(pieces, line) - 1;
    return lacks_a_semicolon(pieces, before) ? pieces[before].line : line;
}

ErrorFacts facts_about_cpp(std::string_view source, int line_of_the_error)
{
    const Pieces pieces(source, Language::cpp);
    ErrorFacts facts;
    add_any_lost_rest(pieces, facts);
    if (line_of_the_error == 0) {
        return facts;
    }
    const auto unclosed = std::ranges::count(pieces.all(), "{", &Piece::text) -
                          std::ranges::count(pieces.all(), "}", &Piece::text);
    if (unclosed != 0) {
        facts[unclosed > 0 ? "unclosed" : "unopened"] = std::to_string(std::abs(unclosed));
    }
    for (std::size_t at = start_of_line(pieces, line_of_the_error);
         pieces[at].line == line_of_the_error; ++at) {
        if (assigns_in_a_condition(pieces, at)) {
            facts["assigning"] = std::to_string(line_of_the_error);
        }
        if (pieces[at + 1].line != line_of_the_error && lacks_a_semicolon(pieces, at)) {
            facts["unended"] = std::to_string(line_of_the_error);
        }
    }
    return facts;
}

} // namespace hitlab
