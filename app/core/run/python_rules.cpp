#include "core/run/python_rules.h"

#include <map>

namespace hitlab {
namespace {

using Spelling = std::vector<std::string_view>;

// Code in the words that the two languages have in common.
Spelling normalised(const Tokens& tokens)
{
    static const std::map<std::string_view, std::string_view> in_python{
        {"&&", "and"},    {"||", "or"},       {"!", "not"},
        {"true", "True"}, {"false", "False"}, {"round_to", "round"}};
    Spelling words;
    for (const Token& token : tokens) {
        if (is_code(token) && token.text.find_first_not_of("(){};:") != std::string_view::npos) {
            const auto other = in_python.find(token.text);
            words.push_back(other == in_python.end() ? token.text : other->second);
        }
    }
    return words;
}

bool has_code(const RuleLine& line, const Spelling& code)
{
    const Spelling words = normalised(line.tokens);
    return std::search(words.begin(), words.end(), code.begin(), code.end()) != words.end();
}

// Where several lines have the code, the two languages have them in the same order.
RuleLine* twin_of(std::span<const RuleLine> earlier, const Spelling& code, RuleLines& python)
{
    auto to_skip = std::count_if(earlier.begin(), earlier.end(),
                                 [&code](const RuleLine& line) { return has_code(line, code); });
    for (RuleLine& line : python) {
        if (has_code(line, code) && to_skip-- == 0) {
            return &line;
        }
    }
    return nullptr;
}

std::size_t indent_of(const Tokens& line)
{
    return line.front().kind == TokenKind::space ? line.front().text.size() : 0;
}

} // namespace

std::vector<PythonFunction> python_functions(std::string_view source)
{
    std::vector<PythonFunction> functions;
    std::string_view space;
    bool in_function = false;
    std::size_t def_indent = 0;
    for (Tokens& line : tokens_by_line(source, Language::python)) {
        const Spelling words = normalised(line);
        if (words.empty()) {
            continue;
        }
        const std::size_t indent = indent_of(line);
        if (!in_function || indent <= def_indent) {
            in_function = words.size() > 1 && words[0] == "def";
            if (indent == 0) {
                space = words.size() > 1 && words[0] == "class" ? words[1] : "";
            }
            if (in_function) {
                functions.push_back({words[1], space});
                def_indent = indent;
            }
        }
        if (in_function) {
            line.front().text.remove_prefix(def_indent);
            std::erase_if(line, [](const Token& token) { return token.text.empty(); });
            functions.back().lines.push_back({line});
        }
    }
    return functions;
}

std::vector<std::string> share_readings(const RuleLines& cpp, RuleLines& python)
{
    std::vector<std::string> missing;
    for (std::size_t index = 0; index < cpp.size(); ++index) {
        const RuleLine& line = cpp[index];
        if (line.source_lines.empty()) {
            continue;
        }
        for (const Tokens& code :
             line.watched.empty() ? std::vector<Tokens>{line.tokens} : line.watched) {
            if (RuleLine* twin = twin_of(std::span(cpp).first(index), normalised(code), python)) {
                twin->source_lines.insert(twin->source_lines.end(), line.source_lines.begin(),
                                          line.source_lines.end());
                twin->lone_notes = line.lone_notes;
            } else {
                missing.push_back(text_of(code));
            }
        }
    }
    return missing;
}

} // namespace hitlab
