#pragma once

// Between a program's own coordinates and its window's pixels.

#include "kit/testing/record.h"

namespace hitlab {

inline Point pixel_at(const Opened& window, Point own)
{
    const Point from = window.top_left;
    const Point to = window.bottom_right;
    return {(own.x - from.x) / (to.x - from.x) * window.size.x,
            (own.y - from.y) / (to.y - from.y) * window.size.y};
}

inline Point place_at(const Opened& window, Point pixel)
{
    const Point from = window.top_left;
    const Point to = window.bottom_right;
    return {from.x + pixel.x / window.size.x * (to.x - from.x),
            from.y + pixel.y / window.size.y * (to.y - from.y)};
}

// The two functions above would divide by zero for a window with no width or no height.
inline Opened with_nonzero_size(Opened window)
{
    window.size = {std::max(window.size.x, 1.0), std::max(window.size.y, 1.0)};
    window.bottom_right.x += window.bottom_right.x == window.top_left.x ? 1 : 0;
    window.bottom_right.y += window.bottom_right.y == window.top_left.y ? 1 : 0;
    return window;
}

} // namespace hitlab
