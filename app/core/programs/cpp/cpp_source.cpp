#include "core/programs/cpp/cpp_source.h"

#include "core/text/names.h"
#include "core/text/tokens.h"
#include "kit/bad_input.h"

#include <set>
#include <sstream>

namespace hitlab {
namespace {

// Empty unless the line is an #include.
std::string included_by(const std::string& line)
{
    const std::size_t open = line.find_first_of("\"<");
    const std::size_t close = line.find_first_of("\">", open + 1);
    std::string start = line.substr(0, open);
    std::erase_if(start, [](char letter) { return letter == ' ' || letter == '\t'; });
    if (start != "#include" || open == std::string::npos || close == std::string::npos) {
        return {};
    }
    std::string name = line.substr(open + 1, close - open - 1);
    std::replace(name.begin(), name.end(), '\\', '/');
    return name;
}

class SourceCopier {
public:
    SourceCopier(const Program& program, const ScratchFolder& folder)
        : ours_(program.files_to_run_with()), folder_(folder)
    {
    }

    // NOLINTNEXTLINE(misc-no-recursion): each neighbour is copied once
    std::string copy(const std::string& source, const Path& beside, std::string_view name)
    {

        for (const char* sign : {"system_clock", "steady_clock", "high_resolution_clock",
                                 "sleep_for", "sleep_until"}) {
            uses_chrono_ = uses_chrono_ || source.find(sign) != std::string::npos;
        }
        std::string text = "#line 1 \"" + std::string(name) + "\"\n";
        std::istringstream lines{std::string(without_byte_order_mark(source))};
        for (std::string line; std::getline(lines, line);) {
            const std::string included = included_by(line);
            const std::string copied = included.empty() ? "" : name_of_copy(beside, included);
            if (!copied.empty()) {
                const std::size_t open = line.find_first_of("\"<");
                line.replace(open, included.size() + 2, '"' + copied + '"');
            }
            text += line + "\n";
        }
        return text;
    }

    CopiedSource with_what_was_seen(std::string text) const
    {
        return {std::move(text), neighbours_.size(), includes_windows_, uses_chrono_};
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion)
    std::string name_of_copy(const Path& beside, const std::string& included)
    {
        const std::string file = included.substr(included.rfind('/') + 1);
        const std::string stem = plain_name(file.substr(0, file.find('.')));
        includes_windows_ = includes_windows_ || stem == "windows";
        for (const EmbeddedFile& ours : ours_) {
            if (ours.name == stem + ".h") {
                return std::string(ours.name);
            }
        }
        std::error_code error;
        const Path path = std::filesystem::canonical(beside / path_of(included), error);
        if (error || file.find('.') == std::string::npos ||
            !std::filesystem::is_regular_file(path, error)) {
            if (!is_one_of(stem, {"pch", "stdafx", "targetver", "tchar", "sdkddkver"})) {
                return {};
            }
            folder_.write("empty.h", ""); // Visual Studio puts these into every new project
            return "empty.h";
        }
        const auto known = std::find(neighbours_.begin(), neighbours_.end(), path);
        std::string name = "neighbour" + std::to_string(known - neighbours_.begin()) + ".h";
        if (known == neighbours_.end()) {
            neighbours_.push_back(path);
            try {
                folder_.write(name, copy(read_file(path), path.parent_path(), file));
            } catch (const BadInput&) {
                return {}; // the compiler will say that it is missing
            }
        }
        return name;
    }

    std::vector<EmbeddedFile> ours_;
    const ScratchFolder& folder_;
    std::vector<Path> neighbours_;
    bool includes_windows_ = false;
    bool uses_chrono_ = false;
};

} // namespace

CopiedSource copy_source(const Program& program, const std::string& source,
                         const ScratchFolder& folder)
{
    SourceCopier copier(program, folder);
    std::string text =
        copier.copy(source, std::filesystem::absolute(program.path).parent_path(), own_file_name);
    return copier.with_what_was_seen(std::move(text));
}

std::vector<std::string> headers_included_by(const std::string& source)
{
    std::vector<std::string> names;
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) {
        if (std::string name = included_by(line); name.find('.') != std::string::npos) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

// A name is the program's own if it follows a type, as in `Circle clock(...)`, or is not called.
std::string new_names_for(const std::string& source)
{
    Tokens tokens;
    for (const Tokens& line : tokens_by_line(source, Language::cpp)) {
        std::ranges::copy_if(line, std::back_inserter(tokens), [](const Token& token) {
            return token.kind != TokenKind::space && token.kind != TokenKind::comment;
        });
    }
    std::set<std::string_view> own;
    for (std::size_t index = 1; index + 1 < tokens.size(); ++index) {
        const Token& before = tokens[index - 1];
        const bool follows_a_type =
            (before.kind == TokenKind::word || before.kind == TokenKind::keyword) &&
            !is_one_of(before.text, {"return", "else", "do", "case", "and", "or", "not"});
        if ((follows_a_type || is_one_of(tokens[index + 1].text, {"=", ",", ";", "["})) &&
            is_one_of(tokens[index].text,
                      {"clock", "time", "difftime", "system", "puts", "getchar", "printf", "scanf",
                       "srand", "fflush", "timezone", "daylight"})) {
            own.insert(tokens[index].text);
        }
    }
    std::ostringstream lines;
    for (const std::string_view name : own) {
        lines << "#undef " << name << "\n#define " << name << " hitlab_my_" << name << "\n";
    }
    return lines.str();
}

} // namespace hitlab
