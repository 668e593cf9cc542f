#include "core/text/key_names.h"

#include "core/text/names.h"

#include <algorithm>

namespace hitlab {
namespace {

constexpr std::string_view signs = R"( !"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)";
const Names sign_keys{"space",        "exclam",      "quotedbl",   "numbersign",  "dollar",
                      "percent",      "ampersand",   "apostrophe", "parenleft",   "parenright",
                      "asterisk",     "plus",        "comma",      "minus",       "period",
                      "slash",        "colon",       "semicolon",  "less",        "equal",
                      "greater",      "question",    "at",         "bracketleft", "backslash",
                      "bracketright", "asciicircum", "underscore", "grave",       "braceleft",
                      "bar",          "braceright",  "asciitilde"};
const Names named_keys{"Up",  "Down",   "Left", "Right", "Return", "Escape", "BackSpace",
                       "Tab", "Delete", "Home", "End",   "Prior",  "Next",   "space"};

} // namespace

std::string key_that_types(std::string_view letter)
{
    const std::size_t sign = letter.size() == 1 ? signs.find(letter) : std::string_view::npos;
    return std::string(sign == std::string_view::npos ? letter : sign_keys[sign]);
}

std::string letter_typed_by(std::string_view key)
{
    const auto sign = std::ranges::find(sign_keys, key);
    if (sign != sign_keys.end()) {
        return {signs[static_cast<std::size_t>(sign - sign_keys.begin())]};
    }
    return std::string(key.size() == 1 ? key : "");
}

std::string key_called(std::string_view typed)
{
    const std::string name = plain_name(typed);
    if (name == "enter" || name == "esc") {
        return name == "enter" ? "Return" : "Escape";
    }
    const auto named = std::ranges::find(named_keys, name, plain_name);
    return named != named_keys.end() ? std::string(*named) : key_that_types(typed);
}

} // namespace hitlab
