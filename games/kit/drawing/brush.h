#pragma once

#include "kit/geometry.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace hitlab {

// The few things that a Canvas draws with, all in screen pixels. The window supplies the one real
// Brush, so a game needs no window library. A colour has its opacity in its highest byte.
struct Brush {
    virtual ~Brush() = default;

    virtual void begin_clip(Box box) = 0;
    virtual void end_clip() = 0;

    virtual void line(Point from, Point to, std::uint32_t colour, float width) = 0;
    virtual void ellipse(Point centre, Point radii, std::uint32_t colour, float width) = 0;

    virtual void fill_box(Box box, std::uint32_t colour, float corner_radius) = 0;
    virtual void fill_ellipse(Point centre, Point radii, std::uint32_t colour) = 0;
    virtual void fill_triangle(const std::array<Point, 3>& corners, std::uint32_t colour) = 0;
    // Its edges are not smoothed, so tiles that touch show no seam.
    virtual void fill_tile(const std::array<Point, 4>& corners, std::uint32_t colour) = 0;

    virtual Point size_of(std::string_view words, float height) const = 0;
    virtual void write(Point corner, std::string_view words, std::uint32_t colour,
                       float height) = 0;
};

} // namespace hitlab
