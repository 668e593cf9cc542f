#include "core/run/plain_cpp.h"

#include "core/text/names.h"

#include <utility>

namespace hitlab {
namespace {

constexpr std::string_view line_break = "\n";

// A function's tokens in one row, so that a WATCH or a NOTE may run over several lines.
class Stripper {
public:
    Stripper(std::span<const Tokens> source, int number)
    {
        for (const Tokens& line : source) {
            for (const Token& token : line) {
                tokens_.push_back({token, number});
            }
            tokens_.push_back({{line_break, TokenKind::space}, number++});
        }
        for (std::size_t index = 0; index < tokens_.size(); ++index) {
            strip(index);
        }
    }

    RuleLines lines() const;

private:
    struct MarkedToken {
        Token token;
        int line = 0;
        bool is_hidden = false;
        bool is_lone_note = false;
        std::size_t watched_until = 0; // of a WATCH or a NOTE: its closing bracket
    };

    std::string_view text(std::size_t index) const
    {
        return index < tokens_.size() ? tokens_[index].token.text : "";
    }

    // These two pass over spaces. Past either end there is no text.
    std::size_t after(std::size_t index) const
    {
        for (++index; index < tokens_.size() && !is_code(tokens_[index].token);) {
            ++index;
        }
        return index;
    }

    std::size_t before(std::size_t index) const
    {
        for (--index; index < tokens_.size() && !is_code(tokens_[index].token);) {
            --index;
        }
        return index;
    }

    void hide(std::size_t from, std::size_t until)
    {
        for (; from < std::min(until, tokens_.size()); ++from) {
            tokens_[from].is_hidden = true;
        }
    }

    void strip(std::size_t index);
    void strip_macro(std::size_t name);
    void strip_trace(std::size_t name);
    bool needs_brackets(std::size_t name, std::size_t close) const;
    Tokens shown_between(std::size_t from, std::size_t until) const;

    std::vector<MarkedToken> tokens_;
};

void Stripper::strip(std::size_t index)
{
    Token& token = tokens_[index].token;
    const bool is_reference = token.text.ends_with('&') && !token.text.ends_with("&&") &&
                              index > 0 && is_code(tokens_[index - 1].token) &&
                              text(index + 1) == " ";
    if (is_one_of(token.text, {"WATCH", "NOTE"}) && text(index + 1) == "(") {
        strip_macro(index);
    } else if (token.text == "trace" && is_one_of(text(after(index)), {",", ")"})) {
        strip_trace(index);
    } else if (token.text == "const") {
        hide(index, text(index + 1) == " " ? index + 2 : index + 1);
    } else if (token.text == "std" && text(index + 1) == "::") {
        hide(index, index + 2);
    } else if (token.kind == TokenKind::symbol && is_reference) {
        token.text.remove_suffix(1);
    } else if (token.text.starts_with("/*") && token.text.size() > 4 &&
               token.text.find(' ') == std::string_view::npos) {
        token = {token.text.substr(2, token.text.size() - 4)}; // an unused parameter's name
    }
}

void Stripper::strip_macro(std::size_t name)
{
    std::size_t close = name + 1;
    for (int depth = 1; depth > 0 && close + 1 < tokens_.size();) {
        ++close;
        depth += (text(close) == "(" ? 1 : 0) - (text(close) == ")" ? 1 : 0);
    }
    const bool starts_a_line = name >= 2 && text(name - 2) == line_break;
    if (starts_a_line && is_one_of(text(before(name)), {";", "{", "}"}) && text(close + 1) == ";" &&
        text(close + 2) == line_break) {
        hide(name - 1, close + 3);
        for (std::size_t index = name; index <= close; ++index) {
            tokens_[index].is_lone_note = true;
        }
        return;
    }
    tokens_[name].watched_until = close;
    hide(name, name + 1);
    if (!needs_brackets(name, close)) {
        hide(name + 1, after(name + 1));
        hide(close, close + 1);
    }
}

// `!WATCH(a < b)` and `2 * NOTE(a + b)` would mean something else without their brackets.
bool Stripper::needs_brackets(std::size_t name, std::size_t close) const
{
    const Tokens inside = shown_between(name + 2, close);
    const bool is_loose = std::any_of(inside.begin(), inside.end(), [](const Token& token) {
        return is_one_of(token.text, {"||", "?"});
    });
    const auto binds = [is_loose](std::string_view neighbour) {
        if (is_one_of(neighbour, {"&&", "||", "?"})) {
            return is_loose;
        }
        return !is_one_of(neighbour, {"=", "+=", "-=", "return", "(", ")", "{", "}", ",", ";"});
    };
    return inside.size() > 1 && (binds(text(before(name))) || binds(text(after(close))));
}

// As a parameter or as an argument, with one of the commas beside it.
void Stripper::strip_trace(std::size_t name)
{
    const std::size_t type = before(before(name));
    const std::size_t first = text(type) == "Trace" ? type : name;
    if (text(before(first)) == ",") {
        hide(before(first), name + 1);
    } else if (text(before(first)) == "(") {
        hide(first, text(after(name)) == "," ? after(after(name)) : name + 1);
    }
}

Tokens Stripper::shown_between(std::size_t from, std::size_t until) const
{
    Tokens shown;
    for (; from < until; ++from) {
        if (!tokens_[from].is_hidden) {
            shown.push_back(tokens_[from].token);
        }
    }
    return shown;
}

RuleLines Stripper::lines() const
{
    RuleLines lines;
    RuleLine line;
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
        const MarkedToken& marked = tokens_[index];
        if (marked.watched_until > 0) {
            line.watched.push_back(shown_between(index, marked.watched_until + 1));
            for (int number = marked.line; number <= tokens_[marked.watched_until].line; ++number) {
                line.source_lines.push_back(number);
            }
        }
        if (marked.is_lone_note) {
            line.source_lines.push_back(marked.line);
            line.lone_notes.push_back(marked.line);
        }
        if (marked.is_hidden || marked.token.text.empty()) {
            continue;
        }
        if (marked.token.text != line_break) {
            line.tokens.push_back(marked.token);
        } else if (!line.tokens.empty()) {
            lines.push_back(std::exchange(line, {}));
        }
    }
    return lines;
}

} // namespace

RuleLines plain_cpp(std::span<const Tokens> source, int first_line)
{
    return Stripper(source, first_line).lines();
}

} // namespace hitlab
