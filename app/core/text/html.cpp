#include "core/text/html.h"

#include "core/text/names.h"

#include <cctype>

namespace hitlab {

std::string base64(std::string_view bytes)
{
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::size_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index) {
            bits =
                bits << 8 | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
        }
    }
    return text;
}

std::string as_html_text(std::string_view words)
{
    std::string html;
    for (const char letter : printable_lines(words)) {
        if (letter == '&') {
            html += "&amp;";
        } else if (letter == '<') {
            html += "&lt;";
        } else if (letter == '>') {
            html += "&gt;";
        } else if (letter == '"') {
            html += "&quot;";
        } else {
            html += letter;
        }
    }
    return html;
}

std::string element(const std::string& tag, std::string_view words, const std::string& style)
{
    return element_of_html(tag, as_html_text(words), style);
}

std::string element_of_html(const std::string& tag, const std::string& html,
                            const std::string& style)
{
    const std::string opening = style.empty() ? tag : tag + " class=\"" + style + "\"";
    return html.empty() ? "" : "<" + opening + ">" + html + "</" + tag + ">\n";
}

std::string link_to(std::string_view file, std::string_view words)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string address;
    for (const char letter : file) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_plain = (byte < 128 && std::isalnum(byte) != 0) ||
                              is_one_of({&letter, 1}, {"/", ".", "-", "_"});
        address +=
            is_plain ? std::string{letter} : std::string{'%', digits[byte / 16], digits[byte % 16]};
    }
    return "<a href=\"" + address + "\">" + as_html_text(words) + "</a>";
}

std::string png_image(std::string_view png, std::string_view description)
{
    return "<img alt=\"" + as_html_text(description) + "\" src=\"data:image/png;base64," +
           base64(png) + "\">\n";
}

} // namespace hitlab
