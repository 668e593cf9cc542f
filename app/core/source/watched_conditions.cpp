#include "core/source/watched_conditions.h"

#include "core/source/pieces.h"

#include <map>

namespace hitlab {
namespace {

constexpr int deepest_brackets = 20;

using Code = std::span<const Piece>;

const std::map<std::string_view, std::string_view> watchers{{"<", "less"},     {">", "more"},
                                                            {"<=", "at_most"}, {">=", "at_least"},
                                                            {"==", "same"},    {"!=", "other"}};

std::vector<Piece> pieces_outside_directives(std::string_view source)
{
    const Pieces pieces(source, Language::cpp);
    std::vector<Piece> outside;
    std::ranges::copy_if(pieces.all(), std::back_inserter(outside),
                         [](const Piece& piece) { return piece.directive.empty(); });
    return outside;
}

// Brackets round a side would change what such a macro means: `#define ODD(x) x & 1`.
Names macros_with_weak_operators(std::string_view source)
{
    const auto is_weak = [](const Token& token) {
        return token.kind == TokenKind::symbol &&
               token.text.find_first_of("&|^?<>=") != std::string_view::npos;
    };
    Names macros;
    for (Tokens tokens : tokens_by_line(source, Language::cpp)) {
        std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::space; });
        if (tokens.size() > 2 && tokens[0].text == "#" && tokens[1].text == "define" &&
            std::ranges::any_of(tokens, is_weak)) {
            macros.push_back(tokens[2].text);
        }
    }
    return macros;
}

// The place of the bracket that closes the one at `open`, or past the end.
std::size_t closing(Code pieces, std::size_t open)
{
    int depth = 0;
    for (std::size_t at = open; at < pieces.size(); ++at) {
        depth += is_one_of(pieces[at].text, {"(", "[", "{"}) ? 1 : 0;
        depth -= is_one_of(pieces[at].text, {")", "]", "}"}) ? 1 : 0;
        if (depth == 0) {
            return at;
        }
    }
    return pieces.size();
}

// The places of the pieces that stand inside no bracket, and not in the <int> of a cast.
std::vector<std::size_t> outermost(Code pieces)
{
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < pieces.size(); at = closing(pieces, at) + 1) {
        places.push_back(at);
        if (pieces[at].text.ends_with("_cast") || pieces[at].text == "numeric_limits") {
            while (at + 1 < pieces.size() && pieces[at].text != ">") {
                ++at;
            }
        }
    }
    return places;
}

std::string as_a_literal(Code pieces)
{
    std::string literal;
    for (const Piece& piece : pieces) {
        const bool touches =
            &piece == pieces.data() ||
            (&piece - 1)->text.data() + (&piece - 1)->text.size() == piece.text.data();
        literal += touches ? "" : " ";
        for (const char letter : printable(piece.text)) {
            literal +=
                letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        }
    }
    return '"' + literal + '"';
}

class ConditionWatcher {
public:
    explicit ConditionWatcher(std::string_view source) : source_(source) {}

    // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than deepest_brackets
    void watch(Code condition, int depth)
    {
        const std::vector<std::size_t> places = outermost(condition);
        const auto binds_less_than_a_comparison = [&](std::size_t at) {
            return is_one_of(condition[at].text, {"=", "?", ",", ";", "&", "|", "^"});
        };
        if (depth > deepest_brackets || std::ranges::any_of(places, binds_less_than_a_comparison)) {
            return;
        }
        std::size_t start = 0;
        for (const std::size_t at : places) {
            if (is_one_of(condition[at].text, {"&&", "||", "and", "or"})) {
                watch_part(condition.subspan(start, at - start), depth);
                start = at + 1;
            }
        }
        watch_part(condition.subspan(start), depth);
    }

    std::vector<Edit> edits;

private:
    // NOLINTNEXTLINE(misc-no-recursion)
    void watch_part(Code part, int depth)
    {
        std::vector<std::size_t> signs = outermost(part);
        std::erase_if(signs, [&](std::size_t at) { return !watchers.contains(part[at].text); });
        const auto is_null = [](const Piece& each) {
            return is_one_of(each.text, {"NULL", "nullptr"});
        };
        if (signs.size() == 1 && signs[0] > 0 && signs[0] + 1 < part.size() &&
            std::ranges::none_of(part, is_null)) {
            wrap(part, part[signs[0]]);
            return;
        }
        while (!part.empty() && is_one_of(part.front().text, {"!", "not"})) {
            part = part.subspan(1);
        }
        if (part.size() > 2 && part.front().text == "(" && closing(part, 0) == part.size() - 1) {
            watch(part.subspan(1, part.size() - 2), depth + 1);
        }
    }

    void wrap(Code comparison, const Piece& sign)
    {

        edits.push_back({comparison.front().offset_in(source_), 0,
                         " ::hitlab::left_side(" + std::to_string(sign.line) + ", " +
                             as_a_literal(comparison) + ", ("});
        edits.push_back({sign.offset_in(source_), sign.text.size(),
                         "))." + std::string(watchers.at(sign.text)) + "(("});
        edits.push_back({comparison.back().end_in(source_), 0, "))"});
    }

    std::string_view source_;
};

} // namespace

std::vector<Edit> watched_conditions(std::string_view source)
{
    const std::vector<Piece> pieces = pieces_outside_directives(source);
    const Names macros = macros_with_weak_operators(source);
    const auto is_such_a_macro = [&macros](const Piece& piece) {
        return std::ranges::count(macros, piece.text) > 0;
    };
    ConditionWatcher watcher(source);
    for (std::size_t at = 0; at + 1 < pieces.size(); ++at) {
        if (is_one_of(pieces[at].text, {"if", "while"}) && pieces[at + 1].text == "(") {
            const std::size_t end = closing(pieces, at + 1);
            const Code condition = Code(pieces).subspan(at + 2, end - at - 2);
            if (end < pieces.size() && std::ranges::none_of(condition, is_such_a_macro)) {
                watcher.watch(condition, 0);
            }
            at = end;
        }
    }
    return std::move(watcher.edits);
}

} // namespace hitlab
