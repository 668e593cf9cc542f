#include "core/source/imports.h"

#include "core/text/names.h"

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

namespace hitlab {
namespace {

// The words of each statement. A full stop ends a word, so `a.b` starts with its package.
std::vector<std::vector<std::string>> statements_in(std::string source)
{
    std::erase(source, '\0'); // so that a UTF-16 file is recognised, and can be told what is wrong
    std::vector<std::vector<std::string>> statements(1);
    std::string word;
    for (const char letter : source + "\n") {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') {
            word += letter;
            continue;
        }
        if (!word.empty()) {
            statements.back().push_back(std::exchange(word, {}));
        }
        if (letter == '#' || letter == '/') {
            statements.back().emplace_back(1, letter);
        } else if (letter == '\n' || letter == '\r' || letter == ';' || letter == ':') {
            statements.emplace_back();
        }
    }
    std::erase_if(statements, [](const auto& words) { return words.size() < 2; });
    return statements;
}

} // namespace

Modules modules_used_by(const std::string& source)
{
    Modules modules;
    for (const std::vector<std::string>& words : statements_in(source)) {
        if (words[0] == "from" && std::count(words.begin(), words.end(), "import") > 0) {
            modules.insert(words[1]);
        } else if (words[0] == "import") {
            for (std::size_t at = 1; at < words.size() && words[at] != "#"; ++at) {
                if (words[at] != "as" && words[at - 1] != "as") {
                    modules.insert(words[at]);
                }
            }
        } else if (words[0] == "#" && words[1] == "include") {
            std::transform(words.begin() + 2, words.end(), std::inserter(modules, modules.end()),
                           plain_name);
        }
    }
    return modules;
}

Modules classes_in(std::string_view source)
{
    Modules classes;
    for (const std::vector<std::string>& words : statements_in(std::string(source))) {
        if (words[0] == "class") {
            classes.insert(words[1]);
        }
    }
    return classes;
}

} // namespace hitlab
