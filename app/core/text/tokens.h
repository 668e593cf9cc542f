#pragma once

// Python and C++, cut into tokens for colouring and comparing.

#include "kit/testing/assignment.h"

namespace hitlab {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

enum class TokenKind { space, word, keyword, number, text, comment, symbol };

struct Token {
    std::string_view text;
    TokenKind kind = TokenKind::word;
    bool differs = false; // from the other version of a function
};

using Tokens = std::vector<Token>;

std::string_view without_byte_order_mark(std::string_view text);
bool is_a_digit_at(std::string_view text, std::size_t at); // false past the end
bool is_in_a_word(char letter);
Token first_token(std::string_view code, Language language); // of code that is not empty
std::vector<Tokens> tokens_by_line(std::string_view code, Language language);

// A file's text, as an editor shows it.
class SourceCode {
public:
    SourceCode(std::string_view bytes, Language language);
    SourceCode(const SourceCode&) = delete; // the tokens point into the text
    SourceCode& operator=(const SourceCode&) = delete;

    int line_count() const { return static_cast<int>(lines_.size()); }
    const Tokens& line(int number) const { return lines_.at(static_cast<std::size_t>(number) - 1); }

private:
    std::string text_;
    std::vector<Tokens> lines_;
};

} // namespace hitlab
