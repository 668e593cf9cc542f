#include "core/pictures/stroke.h"
#include "kit/random.h"

#include <doctest/doctest.h>

namespace hitlab::tests {
namespace {

// By walking along it, and not by the painter's own arithmetic.
double distance_to_stroke(Point place, Point from, Point to)
{
    double least = HUGE_VAL;
    for (int step = 0; step <= 400; ++step) {
        least = std::min(least, std::hypot(std::lerp(from.x, to.x, step / 400.0) - place.x,
                                           std::lerp(from.y, to.y, step / 400.0) - place.y));
    }
    return least;
}

} // namespace

TEST_SUITE_BEGIN("core");

TEST_CASE("a stroke inks what lies within half its width, and nothing beyond")
{
    constexpr int side = 16;
    constexpr std::uint32_t white = 0xFFFFFFFF;
    Random random(1);
    const auto anywhere = [&random] { // on a coarse grid, so that some are level or have no length
        return Point{random.between(-1, 3) * 6.7, random.between(-1, 3) * 6.7};
    };
    int inked = 0;
    int wrong = 0;
    for (int round = 0; round < 80; ++round) {
        const Point from = anywhere();
        const Point to = anywhere();
        const double width = random.between(1, 9);
        Pixels pixels{side, side, std::vector(std::size_t{side} * side, white)};
        paint_stroke(pixels, from, to, width, 0x2080C0);
        auto pixel = pixels.argb.begin();
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column, ++pixel) {
                const double outside =
                    distance_to_stroke({column + 0.5, row + 0.5}, from, to) - width / 2;
                inked += *pixel == 0xFF2080C0 ? 1 : 0;
                const bool is_right = outside < -0.55  ? *pixel == 0xFF2080C0
                                      : outside > 0.55 ? *pixel == white
                                                       : *pixel >> 24U == 0xFF;
                wrong += is_right ? 0 : 1;
            }
        }
    }
    CHECK(inked > 1000);
    CHECK(wrong == 0);
}

TEST_SUITE_END();

} // namespace hitlab::tests
