#include "core/text/tokens.h"

#include <algorithm>
#include <cctype>

namespace hitlab {
namespace {

constexpr std::size_t longest_line_shown = 300;
constexpr std::size_t longest_raw_name = 17;

bool is_keyword(std::string_view word, Language language)
{
    static const std::vector<std::string_view> python{
        "False", "None",   "True",   "and", "as",   "break",  "class", "continue", "def",
        "elif",  "else",   "except", "for", "from", "global", "if",    "import",   "in",
        "is",    "lambda", "not",    "or",  "pass", "return", "try",   "while",    "with"};
    static const std::vector<std::string_view> cpp{
        "auto",      "bool",   "break",  "case",   "char",  "class", "const", "continue",
        "do",        "double", "else",   "false",  "float", "for",   "if",    "int",
        "namespace", "return", "struct", "switch", "true",  "using", "void",  "while"};
    const std::vector<std::string_view>& keywords = language == Language::python ? python : cpp;
    return std::find(keywords.begin(), keywords.end(), word) != keywords.end();
}

std::string_view up_to_and_including(std::string_view code, std::string_view end, std::size_t from)
{
    const std::size_t found = code.find(end, from);
    return found == std::string_view::npos ? code : code.substr(0, found + end.size());
}

std::string_view quoted_text(std::string_view code, Language language)
{
    const bool is_long =
        language == Language::python && code.starts_with(std::string(3, code.front()));
    const std::string_view quotes = code.substr(0, is_long ? 3 : 1);
    std::size_t end = quotes.size();
    while (end < code.size() && !code.substr(end).starts_with(quotes) &&
           (is_long || code[end] != '\n')) {
        end += code.substr(end).starts_with("\\\r\n") ? 3U : code[end] == '\\' ? 2U : 1U;
    }
    return code.substr(0, end + quotes.size());
}

// C++'s R"name(...)name"
std::string_view raw_text(std::string_view code)
{
    const std::string_view name = code.substr(2, code.substr(2, longest_raw_name).find('('));
    return up_to_and_including(code, ")" + std::string(name) + '"', 2);
}

// With its point, its exponent and any letters: 2.5f, 1e-3, 0xFF, 1'000.
std::string_view number_at_the_start(std::string_view code, Language language)
{
    const bool is_hex = code.starts_with("0x") || code.starts_with("0X");
    std::size_t end = 1;
    for (; end < code.size(); ++end) {
        const char letter = code[end];
        const bool follows_an_e = !is_hex && (code[end - 1] == 'e' || code[end - 1] == 'E');
        const bool joins_digits = letter == '\'' ? language == Language::cpp
                                                 : follows_an_e && (letter == '+' || letter == '-');
        if (!is_in_a_word(letter) && letter != '.' &&
            !(joins_digits && is_a_digit_at(code, end + 1))) {
            break;
        }
    }
    return code.substr(0, end);
}

// With one kind of line end, spaces for tabs, and no mark of its encoding.
std::string as_an_editor_shows(std::string_view bytes)
{
    bytes = without_byte_order_mark(bytes);
    std::string text;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if (bytes[index] == '\t') {
            text += "    ";
        } else if (bytes[index] != '\0' && !bytes.substr(index).starts_with("\r\n")) {
            text += bytes[index] == '\r' ? '\n' : bytes[index];
        }
    }
    return text;
}

void cut_short(Tokens& line)
{
    std::size_t length = 0;
    const auto too_many = std::find_if(line.begin(), line.end(), [&length](const Token& token) {
        return (length += token.text.size()) > longest_line_shown;
    });
    if (too_many != line.end()) {
        line.erase(too_many, line.end());
        line.push_back({"...", TokenKind::comment});
    }
}

} // namespace

std::string_view without_byte_order_mark(std::string_view text)
{
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

bool is_a_digit_at(std::string_view text, std::size_t at)
{
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

bool is_in_a_word(char letter)
{
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || byte > 127;
}

Token first_token(std::string_view code, Language language)
{
    if (code.starts_with(language == Language::python ? "#" : "//")) {
        return {code.substr(0, code.find_first_of("\r\n")), TokenKind::comment};
    }
    if (language == Language::cpp && code.starts_with("/*")) {
        return {up_to_and_including(code, "*/", 2), TokenKind::comment};
    }
    if (language == Language::cpp && code.starts_with("R\"")) {
        return {raw_text(code), TokenKind::text};
    }
    if (code.front() == '"' || code.front() == '\'') {
        return {quoted_text(code, language), TokenKind::text};
    }
    if (const std::size_t spaces = code.find_first_not_of(" \t\r\n"); spaces > 0) {
        return {code.substr(0, spaces), TokenKind::space};
    }
    if (is_a_digit_at(code, code.front() == '.' ? 1 : 0)) {
        return {number_at_the_start(code, language), TokenKind::number};
    }
    if (is_in_a_word(code.front())) {
        const std::string_view word{code.begin(), std::ranges::find_if_not(code, is_in_a_word)};
        return {word, is_keyword(word, language) ? TokenKind::keyword : TokenKind::word};
    }
    const std::size_t operator_length = code.find_first_not_of("<>=!&|:+-*");
    return {code.substr(0, std::max<std::size_t>(1, operator_length)), TokenKind::symbol};
}

std::vector<Tokens> tokens_by_line(std::string_view code, Language language)
{
    std::vector<Tokens> lines(1);
    while (!code.empty()) {
        const Token token = first_token(code, language);
        code.remove_prefix(token.text.size());
        for (std::string_view rest = token.text; !rest.empty();) {
            const std::string_view part = rest.substr(0, rest.find_first_of("\r\n"));
            if (!part.empty()) {
                lines.back().push_back({part, token.kind});
            } else if (rest.front() == '\n') {
                lines.emplace_back();
            }
            rest.remove_prefix(std::max<std::size_t>(1, part.size()));
        }
    }
    if (lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

SourceCode::SourceCode(std::string_view bytes, Language language)
    : text_(as_an_editor_shows(bytes)), lines_(tokens_by_line(text_, language))
{
    std::for_each(lines_.begin(), lines_.end(), cut_short);
}

} // namespace hitlab
