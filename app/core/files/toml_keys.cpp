#include "core/files/toml_keys.h"

#include "core/text/size_limits.h"
#include "core/text/typed_number.h"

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
            throw Located(line, too_long_a_line);
        }
        start = end + 1;
    }
}

} // namespace

toml::table parse_toml(std::string_view text)
{
    check_sizes(text);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Located(error.source().begin.line,
                      std::string(error.description()) +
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
