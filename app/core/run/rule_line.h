#pragma once

#include "core/text/tokens.h"
#include "kit/trace.h"

#include <algorithm>

namespace hitlab {

// One line of a rule, as Why shows it.
struct RuleLine {
    Tokens tokens;
    std::vector<Tokens> watched;   // the parts of it that leave readings
    std::vector<int> source_lines; // the compiled lines whose readings stand beside it
    std::vector<int> lone_notes;   // those of them that hold only a NOTE, and are not shown

    bool shows(const Site& site) const
    {
        return std::find(source_lines.begin(), source_lines.end(), site.line) != source_lines.end();
    }
};

using RuleLines = std::vector<RuleLine>;

inline bool is_code(const Token& token)
{
    return token.kind != TokenKind::space && token.kind != TokenKind::comment;
}

inline std::string text_of(const Tokens& tokens)
{
    std::string text;
    for (const Token& token : tokens) {
        text += token.text;
    }
    return text;
}

} // namespace hitlab
