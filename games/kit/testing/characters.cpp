#include "kit/testing/characters.h"

#include <utf8.h>

#include <iterator>

namespace hitlab {

bool is_utf8(std::string_view text)
{
    return utf8::is_valid(text.begin(), text.end());
}

std::string repaired(std::string_view text, char32_t mark)
{
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid), mark);
    return valid;
}

std::size_t character_count(std::string_view text)
{
    return is_utf8(text) ? static_cast<std::size_t>(utf8::distance(text.begin(), text.end()))
                         : characters_in(text).size();
}

std::u32string characters_in(std::string_view text)
{
    const std::string valid = repaired(text);
    std::u32string characters;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
    return characters;
}

std::string as_utf8(std::u32string_view characters)
{
    std::string text;
    utf8::utf32to8(characters.begin(), characters.end(), std::back_inserter(text));
    return text;
}

std::string cut_after(std::size_t most_characters, std::string_view text)
{
    const std::u32string characters = characters_in(text);
    return as_utf8(characters.substr(0, most_characters)) +
           (characters.size() > most_characters ? "..." : "");
}

} // namespace hitlab
