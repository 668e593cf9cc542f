#include "core/run/listing.h"

#include "core/run/plain_cpp.h"
#include "core/run/python_rules.h"

#include <algorithm>
#include <cctype>

namespace hitlab {
namespace {

Tokens tokens_of(std::string_view line)
{
    return line.empty() ? Tokens{} : tokens_by_line(line, Language::cpp).front();
}

void add_functions(const EmbeddedFile& file, std::vector<Listing>& functions)
{
    std::string_view space;
    std::optional<Listing> open;
    std::vector<Tokens> source;
    bool in_body = false;
    std::string_view rest = file.bytes;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);

        const std::size_t bracket = line.find('(');
        if (line.starts_with("namespace ") || line.starts_with("} // namespace")) {
            space = line.front() == '}' ? "" : line.substr(10, line.find(' ', 10) - 10);
        } else if (!open && bracket != std::string_view::npos &&
                   std::isalpha(line.front() & 127) != 0) {
            const std::size_t start = line.find_last_of(" :", bracket) + 1;
            open = Listing{file.name, line.substr(start, bracket - start), space, number};
        }
        if (!open) {
            continue;
        }
        source.push_back(tokens_of(line));
        in_body = in_body || line.ends_with('{');
        if (in_body && line.starts_with('}')) {
            open->last_line = number;
            open->cpp = plain_cpp(source, open->first_line);
            functions.push_back(*open);
        }
        if (in_body ? line.starts_with('}') : line.ends_with(';') || line.ends_with('}')) {
            open.reset();
            source.clear();
            in_body = false;
        }
    }
}

// A right function stands in the game's own namespace in C++, and in no class in Python.
std::string_view mistake_in(const Listing& function, const Game& game)
{
    const bool is_wrong =
        std::any_of(game.mistakes.begin(), game.mistakes.end(),
                    [&](const Mistake& mistake) { return mistake.id == function.space; });
    return is_wrong ? function.space : "";
}

void add_python(const Game& game, std::string_view source, std::vector<Listing>& functions)
{
    for (const PythonFunction& twin : python_functions(source)) {
        for (Listing& function : functions) {
            if (function.name == twin.name && mistake_in(function, game) == twin.space) {
                function.python = twin.lines;
                function.missing_in_python = share_readings(function.cpp, function.python);
            }
        }
    }
}

} // namespace

bool Listing::holds(const Site& site) const
{
    const std::string_view path = site.file;
    return site.line >= first_line && site.line <= last_line &&
           path.substr(path.find_last_of("/\\") + 1) == file;
}

const RuleLines& Listing::lines(Language language) const
{
    return language == Language::python && !python.empty() ? python : cpp;
}

const EmbeddedFile* python_rules_of(const Game& game)
{
    const auto file =
        std::find_if(game.files.begin(), game.files.end(),
                     [](const EmbeddedFile& each) { return each.name == "rules.py"; });
    return file == game.files.end() ? nullptr : &*file;
}

std::vector<Listing> functions_of(const Game& game)
{
    std::vector<Listing> functions;
    for (const EmbeddedFile& file : game.files) {
        if (file.bytes.find("Trace& trace") != std::string_view::npos) {
            add_functions(file, functions);
        }
    }
    if (const EmbeddedFile* python = python_rules_of(game)) {
        add_python(game, python->bytes, functions);
    }
    return functions;
}

std::vector<const Listing*> functions_run(std::span<const Listing> functions,
                                          std::span<const Reading> readings)
{
    std::vector<const Listing*> run;
    const auto add_function_of = [&](const Reading& reading) {
        for (const Listing& function : functions) {
            if (function.holds(reading.site) &&
                std::count(run.begin(), run.end(), &function) == 0) {
                run.push_back(&function);
            }
        }
    };
    const auto first_condition =
        std::find_if(readings.begin(), readings.end(),
                     [](const Reading& one) { return one.result.has_value(); });
    if (first_condition != readings.end()) {
        add_function_of(*first_condition);
    }
    std::for_each(readings.begin(), readings.end(), add_function_of);
    return run;
}

std::optional<Comparison> compare(const Game& game, std::span<const Listing> functions,
                                  const Mistake& mistake)
{
    for (const Listing& wrong : functions) {
        for (const Listing& right : functions) {
            if (wrong.space == mistake.id && right.name == wrong.name &&
                mistake_in(right, game).empty()) {
                return Comparison{&wrong, &right};
            }
        }
    }
    return std::nullopt;
}

} // namespace hitlab
