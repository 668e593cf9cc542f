#pragma once

// Geometry in screen pixels, which the two halves of Canvas share. Games do not include it.

#include "kit/canvas.h"
#include "kit/drawing/brush.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace hitlab::on_screen {

struct Segment {
    Point from;
    Point to;

    Point at(double share) const
    {
        return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
    }
};

inline Box bounds_of(const Surface& surface, double outset = 0)
{
    const double half = surface.size / 2;
    return box_around({surface.corner.x + half, surface.corner.y + half}, half + outset);
}

// A line may be millions of pixels long, which is too long for a float and has too many dashes.
inline std::optional<Segment> part_inside(Box box, Segment segment)
{
    Range shares{0, 1};
    const auto narrow = [&shares](double start, double change, double low, double high) {
        if (change == 0) {
            return start >= low && start <= high;
        }
        shares.from = std::max(shares.from, ((change > 0 ? low : high) - start) / change);
        shares.to = std::min(shares.to, ((change > 0 ? high : low) - start) / change);
        return shares.from <= shares.to;
    };
    if (narrow(segment.from.x, segment.to.x - segment.from.x, box.left, box.right) &&
        narrow(segment.from.y, segment.to.y - segment.from.y, box.bottom, box.top)) {
        return Segment{segment.at(shares.from), segment.at(shares.to)};
    }
    return std::nullopt;
}

// False if all the corners lie beyond one side of the box.
inline bool may_reach(Box box, std::span<const Point> corners)
{
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(corners, {}, &Point::y);
    return left.x <= box.right && right.x >= box.left && bottom.y <= box.top && top.y >= box.bottom;
}

// These two measure in radii, which makes an ellipse a circle of radius 1.

inline bool reaches(Box box, Point centre, Point radii)
{
    const Point nearest = nearest_point_in(box, centre);
    return std::hypot((nearest.x - centre.x) / radii.x, (nearest.y - centre.y) / radii.y) <= 1;
}

inline bool covers(Box box, Point centre, Point radii)
{
    const double dx = std::max(centre.x - box.left, box.right - centre.x);
    const double dy = std::max(centre.y - box.bottom, box.top - centre.y);
    return std::hypot(dx / radii.x, dy / radii.y) < 1;
}

} // namespace hitlab::on_screen
