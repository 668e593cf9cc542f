#include "core/files/toml_keys.h"

#include "core/text/size_limits.h"
#include "core/text/typed_number.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace hitlab {
namespace {

void check_sizes(std::string_view text)
{
    if (text.size() > most_file_bytes) {
        throw BadInput(too_large_a_file);
    }
    for (std::size_t start = 0, line = 1; start < text.size(); ++line) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        if (end - start > most_line_bytes) {
            throw ErrorAtLine(line, too_long_a_line);
        }
        start = end + 1;
    }
}

std::string_view line_at(std::string_view text, std::size_t number)
{
    for (; number > 1 && text.find('\n') != std::string_view::npos; --number) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return text.substr(0, text.find('\n'));
}

// They look like the plain ones, so the parser's own message would not help.
std::optional<std::string> look_alike_in(std::string_view line)
{
    constexpr const char* straight = "a curly quote (%). Type a straight one: \" or '";
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> look_alikes{
        {{"\u00A0", "a no-break space (U+00A0). Type a plain space"},
         {"\u202F", "a no-break space (U+202F). Type a plain space"},
         {"\u200B", "a space with no width (U+200B). Type the line again"},
         {"\u201C", straight},
         {"\u201D", straight},
         {"\u201E", straight},
         {"\u2018", straight},
         {"\u2019", straight},
         {"\u00AB", straight},
         {"\u00BB", straight},
         {"\u2212", "a typeset minus (%). Type a plain -"},
         {"\u2013", "a dash (%). Type a plain -"}}};
    for (std::size_t at = 0; at < line.size(); ++at) {
        for (const auto& [letter, words] : look_alikes) {
            if (line.substr(at).starts_with(letter)) {
                std::string advice(words);
                const std::size_t place = advice.find('%');
                return place == std::string::npos ? advice : advice.replace(place, 1, letter);
            }
        }
        if (line[at] == '"' && line.find('"', at + 1) != std::string_view::npos) {
            at = line.find('"', at + 1); // inside straight quotes they do no harm
        }
    }
    return std::nullopt;
}

// What a chat puts between two lines of ```. The lines before it stay, empty, to keep the count.
// Backticks inside a line, or inside a text of several lines, are the file's own.
std::optional<std::string> inside_a_code_fence(std::string_view text)
{
    const std::size_t open = text.find("```");
    const std::string_view before = text.substr(0, open);
    const std::size_t first = text.find('\n', open);
    const std::size_t close = text.rfind("```");
    if (first == std::string_view::npos ||
        !plain_name(with_plain_characters(before.substr(before.rfind('\n') + 1))).empty() ||
        before.find(R"(""")") != std::string_view::npos ||
        before.find("'''") != std::string_view::npos) {
        return std::nullopt;
    }
    const auto lines_before =
        std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(first), '\n');
    return std::string(static_cast<std::size_t>(lines_before), '\n') +
           std::string(text.substr(first, close > first ? close - first : text.size()));
}

} // namespace

toml::table parse_toml(std::string_view text)
{
    check_sizes(text);
    const std::optional<std::string> fenced = inside_a_code_fence(text);
    text = fenced ? std::string_view(*fenced) : text;
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        if (const std::optional<std::string> advice = look_alike_in(line_at(text, line))) {
            throw ErrorAtLine(line, "it has " + *advice);
        }
        if (std::ranges::count(line_at(text, line), '"') % 2 == 1 &&
            error.description().starts_with("Error while parsing string")) {
            throw ErrorAtLine(line,
                              "a closing quote is missing. Text of several lines goes between "
                              "three quotes");
        }
        throw ErrorAtLine(line,
                          printable(error.description()) +
                              ". Files are TOML in UTF-8: text goes in \"straight quotes\", and "
                              "decimals take a point");
    }
}

std::string text_of(const toml::node& node, std::string_view key)
{
    if (!node.is_string()) {
        throw BadInput(std::string(key) + " must be text in quotes");
    }
    return node.as_string()->get();
}

std::string toml_text(std::string_view text)
{
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value(std::string(text)),
                                   toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

double number_of(const toml::node& node, std::string_view key)
{
    if (node.is_string()) {
        return reading(std::string(key), [&] { return parse_number(node.as_string()->get()); });
    }
    if (!node.is_number()) {
        throw BadInput(std::string(key) + " must be a number");
    }
    return node.is_integer() ? static_cast<double>(node.as_integer()->get())
                             : node.as_floating_point()->get();
}

} // namespace hitlab
