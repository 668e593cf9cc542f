#include "core/pictures/colour_names.h"

#include "core/files/library_files.h"
#include "core/text/names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <sstream>
#include <unordered_map>

namespace hitlab {
namespace {

std::unordered_map<std::string, Rgb> read_tk_colours()
{
    const std::vector<EmbeddedFile> files = python_host_files();
    std::istringstream words{
        std::string(std::ranges::find(files, "tk_colours.txt", &EmbeddedFile::name)->bytes)};
    std::unordered_map<std::string, Rgb> colours;
    for (std::string name; words >> name;) {
        words >> std::hex >> colours[name];
    }
    return colours;
}

// Tk takes one to four digits for each of red, green and blue.
std::optional<Rgb> rgb_of_digits(std::string_view digits)
{
    const std::size_t each = digits.size() / 3;
    if (each < 1 || each > 4 || digits.size() % 3 != 0 ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
        return std::nullopt;
    }
    Rgb rgb = 0;
    for (std::size_t at = 0; at < digits.size(); at += each) {
        const std::array pair{digits[at], digits[each == 1 ? at : at + 1]};
        Rgb part = 0;
        std::from_chars(pair.data(), pair.data() + pair.size(), part, 16);
        rgb = rgb << 8U | part;
    }
    return rgb;
}

} // namespace

std::optional<Rgb> rgb_of(std::string_view colour)
{
    static const std::unordered_map<std::string, Rgb> colours = read_tk_colours();
    if (colour.starts_with('#')) {
        return rgb_of_digits(colour.substr(1));
    }
    std::string name = plain_name(colour);
    std::erase(name, ' ');
    const auto found = colours.find(name);
    return found == colours.end() ? std::nullopt : std::optional(found->second);
}

std::string as_hex(Rgb colour)
{
    std::array<char, 8> digits{};
    std::snprintf(digits.data(), digits.size(), "#%06x", colour & 0xFFFFFFU);
    return digits.data();
}

bool is_dark(Rgb colour)
{
    const Rgb brightness = 3 * (colour >> 16U) + 6 * (colour >> 8U & 0xFFU) + (colour & 0xFFU);
    return brightness < 10 * 110;
}

} // namespace hitlab
