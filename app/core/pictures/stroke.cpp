#include "core/pictures/stroke.h"

#include <algorithm>
#include <cmath>

namespace hitlab {
namespace {

// `share` is from 0 to 1. Two of a pixel's four bytes are mixed at a time.
std::uint32_t mixed(std::uint32_t under, std::uint32_t ink, double share)
{
    constexpr std::uint32_t every_other = 0x00FF00FF;
    const auto parts = static_cast<std::uint32_t>(256 * share);
    const auto mix = [&](unsigned shift) {
        const std::uint32_t sum =
            (ink >> shift & every_other) * parts + (under >> shift & every_other) * (256 - parts);
        return (sum >> 8U & every_other) << shift;
    };
    return mix(0) | mix(8);
}

// The first of `count` pixels whose middle is past a place.
int pixel_after(double place, int count)
{
    return static_cast<int>(std::clamp(place + 0.5, 0.0, 1.0 * count));
}

class Stroke {
public:
    Stroke(Point one_end, Point other_end, double width)
        : top_(one_end.y <= other_end.y ? one_end : other_end),
          bottom_(one_end.y <= other_end.y ? other_end : one_end),
          length_(std::hypot(bottom_.x - top_.x, bottom_.y - top_.y)), reach_(width / 2 + 0.5)
    {
        if (length_ > 0) {
            way_ = {(bottom_.x - top_.x) / length_, (bottom_.y - top_.y) / length_};
        }
        across_a_row_ = 1 / std::max(way_.y, 1e-9);
    }

    std::pair<double, double> top_and_bottom() const
    {
        return {top_.y - reach_, bottom_.y + reach_};
    }

    // It covers nothing outside these, at that height.
    std::pair<double, double> left_and_right(double y) const
    {
        const double middle = top_.x + (y - top_.y) * way_.x * across_a_row_;
        return {std::max(middle - reach_ * across_a_row_, std::min(top_.x, bottom_.x) - reach_),
                std::min(middle + reach_ * across_a_row_, std::max(top_.x, bottom_.x) + reach_)};
    }

    // It goes from 0 to 1 over the one pixel in which the stroke's edge lies.
    double cover_at(Point middle) const
    {
        const Point off{middle.x - top_.x, middle.y - top_.y};
        const double along = off.x * way_.x + off.y * way_.y;
        const double aside = std::abs(off.x * way_.y - off.y * way_.x);
        const double beyond = std::max(-along, along - length_);
        const double distance = beyond <= 0 ? aside : std::sqrt(aside * aside + beyond * beyond);
        return std::clamp(reach_ - distance, 0.0, 1.0);
    }

private:
    Point top_;
    Point bottom_;
    double length_;
    double reach_;
    Point way_{0, 1};
    double across_a_row_; // its width along a row of pixels, as a multiple of its true width
};

} // namespace

// Each row is painted from both ends inwards, and what lies between is all ink.
void paint_stroke(Pixels& pixels, Point from, Point to, double width, Rgb colour)
{
    const Stroke stroke(from, to, width);
    const std::uint32_t ink = 0xFF000000U | colour;
    const auto [top, bottom] = stroke.top_and_bottom();
    const int end_row = pixel_after(bottom, pixels.height);
    for (int row = pixel_after(top, pixels.height); row < end_row; ++row) {
        const auto line = pixels.argb.begin() + std::ptrdiff_t{row} * pixels.width;
        const auto paint_at_the_edge = [&](int column) {
            const double cover = stroke.cover_at({column + 0.5, row + 0.5});
            line[column] = mixed(line[column], ink, cover);
            return cover < 1;
        };
        const auto [left, right] = stroke.left_and_right(row + 0.5);
        int first = pixel_after(left, pixels.width);
        int end = std::max(first, pixel_after(right, pixels.width));
        while (first < end && paint_at_the_edge(first++)) {
        }
        while (first < end && paint_at_the_edge(--end)) {
        }
        std::fill(line + first, line + end, ink);
    }
}

} // namespace hitlab
