#pragma once

// Text is kept in UTF-8, where a character takes one to four bytes. These count and cut characters.

#include <string>
#include <string_view>

namespace hitlab {

bool is_utf8(std::string_view text);

// With `mark` in place of the bytes that are not UTF-8. The functions below see one mark there.
std::string repaired(std::string_view text, char32_t mark = U'\uFFFD');

std::size_t character_count(std::string_view text);
std::u32string characters_in(std::string_view text);
std::string as_utf8(std::u32string_view characters);

// With "..." at its end if it is cut.
std::string cut_after(std::size_t most_characters, std::string_view text);

inline bool is_between(char32_t character, char32_t first, char32_t last)
{
    return character >= first && character <= last;
}

} // namespace hitlab
