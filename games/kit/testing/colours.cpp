#include "kit/testing/record.h"

namespace hitlab {
namespace {

// Tk's names, without spaces. One that people could sort either way, such as teal, pink or coral,
// is left out on purpose: it is then unknown, which fails nobody.
constexpr std::string_view red_names =
    " red darkred crimson firebrick indianred maroon orangered tomato ";
constexpr std::string_view green_names =
    " green darkgreen lightgreen palegreen lime limegreen forestgreen lawngreen chartreuse"
    " greenyellow yellowgreen seagreen darkseagreen mediumseagreen springgreen mediumspringgreen"
    " olivedrab darkolivegreen lightseagreen ";
constexpr std::string_view blue_names =
    " blue darkblue mediumblue lightblue navy navyblue midnightblue royalblue dodgerblue skyblue"
    " deepskyblue lightskyblue steelblue lightsteelblue cornflowerblue powderblue cadetblue"
    " slateblue darkslateblue mediumslateblue lightslateblue ";
constexpr std::string_view other_names =
    " black white gray grey darkgray darkgrey lightgray lightgrey dimgray dimgrey silver gainsboro"
    " whitesmoke snow ivory beige wheat tan khaki yellow lightyellow gold goldenrod orange"
    " darkorange purple magenta darkmagenta fuchsia violet orchid plum ";

// Arcs of the colour wheel, in degrees. Between them, too, people would disagree.
struct Arc {
    Range degrees;
    Hue hue;
};
constexpr std::array<Arc, 6> colour_wheel{{{{0, 18}, Hue::red},
                                           {{30, 62}, Hue::other},
                                           {{75, 165}, Hue::green},
                                           {{190, 260}, Hue::blue},
                                           {{280, 315}, Hue::other},
                                           {{335, 360}, Hue::red}}};

Hue hue_of_light(double red, double green, double blue)
{
    constexpr double greyest = 0.04;
    constexpr double faintest = 0.12;
    const double spread = std::max({red, green, blue}) - std::min({red, green, blue});
    if (spread < faintest) {
        return spread < greyest ? Hue::other : Hue::unknown;
    }
    const double degrees =
        within_one_turn(angle_of({2 * red - green - blue, std::sqrt(3.0) * (green - blue)}));
    for (const Arc& arc : colour_wheel) {
        if (degrees >= arc.degrees.from && degrees <= arc.degrees.to) {
            return arc.hue;
        }
    }
    return Hue::unknown;
}

// Tk takes one to four digits for each of red, green and blue.
Hue hue_of_digits(const std::string& digits)
{
    const std::size_t each = digits.size() / 3;
    if (each < 1 || each > 4 || digits.size() % 3 != 0 ||
        digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        return Hue::unknown;
    }
    const auto part = [&](std::size_t index) {
        return std::stoi(digits.substr(index * each, each), nullptr, 16) /
               (std::pow(16.0, static_cast<double>(each)) - 1);
    };
    return hue_of_light(part(0), part(1), part(2));
}

} // namespace

Hue hue_of(std::string_view colour)
{
    std::string name;
    for (const char letter : colour) {
        if (letter != ' ') {
            name += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    if (name.empty()) {
        return Hue::other;
    }
    if (name.front() == '#') {
        return hue_of_digits(name.substr(1));
    }
    name.erase(name.find_last_not_of("0123456789") + 1); // green4 and gray50 are shades
    for (const auto& [names, hue] : {std::pair{red_names, Hue::red},
                                     {green_names, Hue::green},
                                     {blue_names, Hue::blue},
                                     {other_names, Hue::other}}) {
        if (names.find(" " + name + " ") != std::string_view::npos) {
            return hue;
        }
    }
    return Hue::unknown;
}

} // namespace hitlab
