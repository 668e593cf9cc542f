#include "core/text/names.h"
#include "kit/testing/characters.h"

#include <doctest/doctest.h>

namespace hitlab::tests {

TEST_SUITE_BEGIN("core");

TEST_CASE("printable: letters stay, and nothing is left that could steer a terminal")
{
    CHECK(printable("Zoë 猫 \u00A0") == "Zoë 猫 \u00A0");
    CHECK(printable("a\tb\r\n\x1B[2J\x7F") == "a b???[2J?");
    CHECK(printable("\u009B2J") == "?2J"); // the same as Escape and [
    CHECK(printable("\x9B 2J") == "? 2J");
    CHECK(printable("\xC0\x9B[2J") == "?[2J"); // Escape, in more bytes than UTF-8 allows
}

TEST_CASE("in quotes: a long name is cut after 60 letters, in any alphabet")
{
    const std::string longest = as_utf8(std::u32string(60, U'ж'));
    CHECK(in_quotes(longest) == "'" + longest + "'");
    CHECK(in_quotes(longest + "y") == "'" + longest + "...'");
}

TEST_SUITE_END();

} // namespace hitlab::tests
