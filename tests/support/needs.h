#pragma once

// For a test that some builds must leave out: TEST_CASE("..." * needs_a_window()).

#include <doctest/doctest.h>

namespace hitlab::tests {

#ifdef HITLAB_HAS_A_WINDOW
constexpr bool has_a_window = true;
#else
constexpr bool has_a_window = false;
#endif

#ifdef HITLAB_UNDER_WINE
constexpr bool is_under_wine = true;
#else
constexpr bool is_under_wine = false;
#endif

inline doctest::skip needs_a_window()
{
    return {!has_a_window};
}

// .ci/windows has no PlutoVG, which paints a program's picture and measures its texts.
inline doctest::skip needs_pictures()
{
    return {is_under_wine};
}

} // namespace hitlab::tests
