// The numbers of the characters are those of the Unicode Standard.

#include "kit/testing/characters.h"
#include "kit/testing/finding.h"

#include <doctest/doctest.h>

namespace hitlab::tests {

TEST_SUITE_BEGIN("kit");

TEST_CASE("characters: each is one, whether it takes one byte or four")
{
    const std::string text = "a\xC3\xA9\xE2\x82\xAC\xF0\x9F\x90\xA2";
    const std::u32string characters{0x61, 0xE9, 0x20AC, 0x1F422};
    CHECK(is_utf8(text));
    CHECK(character_count(text) == 4);
    CHECK((characters_in(text) == characters));
    CHECK(as_utf8(characters) == text);
}

TEST_CASE("characters: bytes that are not UTF-8 are marked, and their neighbours stay")
{
    // Latin-1, half a character, too many bytes for a slash, and half of a UTF-16 pair.
    for (const std::string broken : {"\xE9", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80"}) {
        CHECK_FALSE(is_utf8(broken));
        CHECK(character_count(broken) == 1);
        CHECK(repaired(std::string("(").append(broken).append(")"), U'?') == "(?)");
        CHECK((characters_in("(" + broken) == U"(\uFFFD"));
    }
}

TEST_CASE("characters: a quotation is cut at the same length in every alphabet")
{
    for (const char32_t letter : {U'x', U'ж', U'猫'}) {
        const std::string longest = as_utf8(std::u32string(120, letter));
        CHECK(quote(longest) == '"' + longest + '"');
        CHECK(quote(longest + "y") == '"' + longest + "...\"");
    }
}

TEST_SUITE_END();

} // namespace hitlab::tests
