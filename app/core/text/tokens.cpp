#include "core/text/tokens.h"

#include <algorithm>
#include <cctype>

namespace hitlab {
namespace {

constexpr std::size_t longest_line_shown = 300;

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

bool is_in_a_word(char letter)
{
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || byte > 127;
}

std::string_view up_to_and_including(std::string_view code, std::string_view end, std::size_t from)
{
    const std::size_t found = code.find(end, from);
    return found == std::string_view::npos ? code : code.substr(0, found + end.size());
}

std::string_view quoted_text(std::string_view code, Language language)
{
    if (language == Language::python && code.starts_with(std::string(3, code.front()))) {
        return up_to_and_including(code, code.substr(0, 3), 3);
    }
    std::size_t end = 1;
    while (end < code.size() && code[end] != code.front() && code[end] != '\n') {
        end += code[end] == '\\' ? 2U : 1U;
    }
    return code.substr(0, end + 1);
}

Token word_or_number(std::string_view code, Language language)
{
    const bool is_number = std::isdigit(static_cast<unsigned char>(code.front())) != 0;
    const std::string_view word{code.begin(),
                                std::find_if_not(code.begin(), code.end(), [=](char letter) {
                                    return is_in_a_word(letter) || (is_number && letter == '.');
                                })};
    if (is_number) {
        return {word, TokenKind::number};
    }
    return {word, is_keyword(word, language) ? TokenKind::keyword : TokenKind::word};
}

Token first_token(std::string_view code, Language language)
{
    if (code.starts_with(language == Language::python ? "#" : "//")) {
        return {code.substr(0, code.find('\n')), TokenKind::comment};
    }
    if (language == Language::cpp && code.starts_with("/*")) {
        return {up_to_and_including(code, "*/", 2), TokenKind::comment};
    }
    if (code.front() == '"' || code.front() == '\'') {
        return {quoted_text(code, language), TokenKind::text};
    }
    if (const std::size_t spaces = code.find_first_not_of(" \t\r\n"); spaces > 0) {
        return {code.substr(0, spaces), TokenKind::space};
    }
    if (is_in_a_word(code.front())) {
        return word_or_number(code, language);
    }
    const std::size_t operator_length = code.find_first_not_of("<>=!&|:+-*");
    return {code.substr(0, std::max<std::size_t>(1, operator_length)), TokenKind::symbol};
}

// With one kind of line end, spaces for tabs, and no mark of its encoding.
std::string as_an_editor_shows(std::string_view bytes)
{
    bytes.remove_prefix(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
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
