#include "core/source/pieces.h"

#include "core/text/edits.h"

#include <utility>

namespace hitlab {
namespace {

int line_ends_in(std::string_view text)
{
    return line_number_at(text, text.size()) - 1;
}

// So that a minus after it subtracts.
bool ends_a_value(const Piece& piece)
{
    if (piece.kind == TokenKind::symbol) {
        return piece.is({")", "]", "}", "++", "--"});
    }
    return !piece.is(
        {"", "return", "case", "if", "elif", "else", "while", "in", "and", "or", "not"});
}

} // namespace

Pieces::Pieces(std::string_view source, Language language)
{
    source = without_byte_order_mark(source);
    int line = 1;
    std::optional<std::size_t> indent = 0;
    std::string_view directive;
    for (bool is_continued = false; !source.empty();) {
        const Token token = first_token(source, language);
        source.remove_prefix(token.text.size());
        const bool is_code = token.kind != TokenKind::space && token.kind != TokenKind::comment &&
                             token.text != "\\";
        if (token.kind == TokenKind::space && line_ends_in(token.text) > 0 && !is_continued) {
            indent = token.text.size() - token.text.find_last_of("\r\n") - 1;
            directive = {};
        } else if (is_code) {
            if (token.text == "#" && indent) {
                const std::string_view rest =
                    source.substr(std::min(source.find_first_not_of(" \t"), source.size()));
                directive = rest.empty() ? token.text : first_token(rest, language).text;
            }
            const Piece piece{token.text, token.kind, line, std::exchange(indent, {}), directive};
            if (token.kind == TokenKind::symbol) {
                add_signs(piece);
            } else if (token.kind == TokenKind::number) {
                add_number(piece);
            } else {
                all_.push_back(piece);
            }
        }
        is_continued = token.text == "\\";
        line += line_ends_in(token.text);
    }
    pair_the_brackets();
}

// A token may hold several operators, as in `x<-5`.
void Pieces::add_signs(Piece signs)
{
    while (!signs.text.empty()) {
        const bool is_long =
            is_one_of(signs.text.substr(0, 2), {"<=", ">=", "==", "!=", "&&", "||", "<<", ">>",
                                                "->", "::", "++", "--", "**"});
        all_.push_back(signs);
        all_.back().text = signs.text.substr(0, is_long ? 2 : 1);
        signs.text.remove_prefix(all_.back().text.size());
        signs.indent.reset();
    }
}

void Pieces::add_number(Piece number)
{
    const Piece& last = (*this)[size() - 1];
    const bool follows_a_macros_name =
        (*this)[size() - 3].text == "define" && !last.directive.empty();
    if (last.text == "-" && last.text.data() + 1 == number.text.data() &&
        (follows_a_macros_name || !ends_a_value((*this)[size() - 2]))) {
        number.text = {last.text.data(), number.text.size() + 1};
        number.indent = last.indent;
        all_.pop_back();
    }
    all_.push_back(number);
}

void Pieces::pair_the_brackets()
{
    std::size_t opener = nowhere;
    for (std::size_t at = 0; at < size(); ++at) {
        if (all_[at].is({")", "]", "}"}) && opener != nowhere) {
            all_[opener].closer = at;
            opener = all_[opener].opener;
        }
        all_[at].opener = opener;
        if (all_[at].is({"(", "[", "{"})) {
            all_[at].closer = size(); // if it is never closed
            opener = at;
        }
    }
}

std::size_t Pieces::after(std::size_t at) const
{
    const std::size_t closer = (*this)[at].closer;
    return std::min(size(), (closer == nowhere ? at : closer) + 1);
}

std::size_t Pieces::find(std::size_t from, std::initializer_list<std::string_view> ends) const
{
    std::size_t at = from;
    while (at < size() && !all_[at].is(ends) && !all_[at].is({")", "]", "}"})) {
        at = after(at);
    }
    return at;
}

std::size_t Pieces::lone_number_between(std::size_t first, std::size_t end) const
{
    if ((*this)[first].text == "(" && (*this)[first].closer + 1 == end) {
        ++first;
        --end;
    }
    first += (*this)[first].text == "+" ? 1U : 0U;
    return first + 1 == end && (*this)[first].is_a_number() ? first : nowhere;
}

std::size_t Pieces::end_of_its_line(std::size_t at) const
{
    do {
        ++at;
    } while (at < size() && !all_[at].indent);
    return at;
}

bool Pieces::is_assigned_to(std::size_t name) const
{
    std::size_t at = name + 1;
    while (at < name + 3 &&
           (*this)[at].is({"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "**", ":"})) {
        ++at;
    }
    return (*this)[at].text == "=";
}

} // namespace hitlab
