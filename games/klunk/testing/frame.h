#pragma once

// A program's own coordinates. Its x may grow to the left and its y downwards, so a Direction here
// is always the one seen on the screen.

#include "klunk/rules.h"

#include <array>

namespace hitlab::klunk {

constexpr std::array directions{Direction::up, Direction::down, Direction::left, Direction::right};

// A value for each direction.
template <typename Value>
struct ByDirection {
    std::array<Value, directions.size()> values{};

    Value& operator[](Direction way) { return values[static_cast<std::size_t>(way)]; }
    const Value& operator[](Direction way) const { return values[static_cast<std::size_t>(way)]; }
};

constexpr ByDirection<const char*> direction_names{{"up", "down", "left", "right"}};
constexpr ByDirection<const char*> edge_names{{"top", "bottom", "left", "right"}};
constexpr ByDirection<Direction> opposites{
    {Direction::down, Direction::up, Direction::right, Direction::left}};

constexpr bool is_sideways(Direction way)
{
    return way == Direction::left || way == Direction::right;
}

struct Frame {
    Point top_left{-10, 10};
    Point bottom_right{10, -10};

    Box box() const;
    Point middle() const;
    Point share_of(Point point) const; // from (0, 0) at the top left to (1, 1)
    Point at_share(Point share) const;
    Point moved(Point from, Direction way, double distance) const;
    double gap(Point from, Direction edge) const; // negative once past
    Direction nearest_edge(Point from) const;
    double nearest_gap(Point from) const { return gap(from, nearest_edge(from)); }
    std::optional<Direction> direction_of(Point change) const; // none unless along one axis
};

Point tidied(Point point);
Point change_between(Point from, Point to); // tidied

} // namespace hitlab::klunk
