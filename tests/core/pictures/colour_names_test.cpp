#include "core/pictures/colour_names.h"

#include <doctest/doctest.h>

namespace hitlab::tests {

TEST_SUITE_BEGIN("core");

TEST_CASE("colour names: a # needs hexadecimal digits after it")
{
    CHECK(rgb_of("#F80").value_or(0) == 0xFF8800);
    for (const char* colour : {"#", "#red", "#ff88", "#ff880g", "#-1-1-1"}) {
        CHECK_MESSAGE(!rgb_of(colour).has_value(), colour);
    }
}

TEST_SUITE_END();

} // namespace hitlab::tests
