#include "core/run/listing.h"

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
        open->lines.push_back(tokens_of(line));
        in_body = in_body || line.ends_with('{');
        if (in_body && line.starts_with('}')) {
            functions.push_back(*open);
        }
        if (in_body ? line.starts_with('}') : line.ends_with(';') || line.ends_with('}')) {
            open.reset();
            in_body = false;
        }
    }
}

std::vector<Token*> code_tokens(Listing& listing)
{
    std::vector<Token*> tokens;
    for (std::vector<Token>& line : listing.lines) {
        for (Token& token : line) {
            if (token.kind != TokenKind::space && token.kind != TokenKind::comment) {
                tokens.push_back(&token);
            }
        }
    }
    return tokens;
}

// Marks every token that is not part of the best sequence that the two have in common. Tokens in
// long equal runs weigh more, so that whole lines are matched before stray words.
void mark_differences(const std::vector<Token*>& one, const std::vector<Token*>& other)
{
    using Grid = std::vector<std::vector<int>>;
    Grid run(one.size() + 1, std::vector<int>(other.size() + 1));
    Grid best = run;
    const auto matched = [&](std::size_t row, std::size_t column) {
        return run[row][column] == 0 ? 0
                                     : best[row + 1][column + 1] + std::min(run[row][column], 4);
    };
    for (std::size_t row = one.size(); row-- > 0;) {
        for (std::size_t column = other.size(); column-- > 0;) {
            run[row][column] =
                one[row]->text == other[column]->text ? run[row + 1][column + 1] + 1 : 0;
            best[row][column] =
                std::max({matched(row, column), best[row + 1][column], best[row][column + 1]});
        }
    }
    for (std::size_t row = 0, column = 0; row < one.size() || column < other.size();) {
        if (run[row][column] > 0 && best[row][column] == matched(row, column)) {
            ++row;
            ++column;
        } else if (row < one.size() && best[row][column] == best[row + 1][column]) {
            one[row++]->differs = true;
        } else {
            other[column++]->differs = true;
        }
    }
}

} // namespace

bool differs(const std::vector<Token>& line)
{
    return std::any_of(line.begin(), line.end(), [](const Token& token) { return token.differs; });
}

bool Listing::holds(const Site& site) const
{
    const std::string_view path = site.file;
    return site.line >= first_line && site.line < first_line + static_cast<int>(lines.size()) &&
           path.substr(path.find_last_of("/\\") + 1) == file;
}

std::vector<Listing> functions_of(const Game& game)
{
    std::vector<Listing> functions;
    for (const EmbeddedFile& file : game.files) {
        if (file.bytes.find("Trace& trace") != std::string_view::npos) {
            add_functions(file, functions);
        }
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
    const auto is_right = [&game](const Listing& function) {
        return std::none_of(game.mistakes.begin(), game.mistakes.end(),
                            [&](const Mistake& any) { return any.id == function.space; });
    };
    for (const Listing& wrong : functions) {
        for (const Listing& right : functions) {
            if (wrong.space == mistake.id && right.name == wrong.name && is_right(right)) {
                Comparison pair{wrong, right};
                mark_differences(code_tokens(pair.wrong), code_tokens(pair.right));
                return pair;
            }
        }
    }
    return std::nullopt;
}

} // namespace hitlab
