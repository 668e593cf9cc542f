#include "core/files/saving.h"

#include "core/files/document.h"
#include "core/files/toml.h"
#include "core/text/names.h"

#include <cctype>
#include <fstream>
#include <sstream>

namespace hitlab {
namespace {

bool has_steps(const Path& path)
{
    std::ifstream file(path, std::ios::binary);
    for (std::string line; std::getline(file, line);) {
        line = plain_name(line);
        std::erase_if(line, [](unsigned char byte) {
            return std::isgraph(byte) == 0 || byte == '"' || byte == '\'';
        });
        if (line.starts_with("[[step]]") || line.starts_with("step=[")) {
            return true;
        }
    }
    return false;
}

std::string comments_in(std::string_view text)
{
    std::string comments;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        const std::size_t hash = line.find('#');
        if (hash != std::string::npos && !plain_name(line).starts_with("title")) {
            comments += line.substr(hash, line.find('\r') - hash) + "\n";
        }
    }
    return comments;
}

} // namespace

std::optional<Language> language_of(const Path& path)
{
    const std::string extension = plain_name(name_of(path.extension()));
    if (extension == ".py" || extension == ".pyw") {
        return Language::python;
    }
    const bool is_cpp =
        extension == ".cpp" || extension == ".cc" || extension == ".cxx" || extension == ".c++";
    return is_cpp ? std::optional(Language::cpp) : std::nullopt;
}

void refuse_to_replace_work(const Path& path)
{
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return;
    }
    const bool is_a_program = language_of(path).has_value();
    if (is_a_program || has_steps(path)) {
        throw BadInput(printable(name_of(path)) + " is " +
                       (is_a_program ? "a program" : "a lesson") +
                       ", and saving this would replace it. Choose another name");
    }
}

void rewrite_program(const Path& path, std::string_view as_it_was_read, std::string_view source)
{
    const std::string name = printable(name_of(path.filename()));
    if (reading(name, [&] { return read_file(path); }) != as_it_was_read) {
        throw BadInput(name + " has changed since Hitlab read it, so Hitlab has left it alone");
    }
    write_file(path, source);
}

std::string continued_toml(const Scenario& run, std::string_view old_text, Games games)
{
    const Document old = parse_document(old_text, games);
    std::ostringstream text;
    text << comments_in(old_text);
    if (!old.title.empty()) {
        text << toml::table{{"title", old.title}} << '\n';
    }
    const bool has_the_same_inputs = old.at(0).scenario.inputs == run.inputs;
    text << to_toml(run, has_the_same_inputs ? old.at(0).expect : std::nullopt);
    return text.str();
}

} // namespace hitlab
