#include "klunk/testing/frame.h"

namespace hitlab::klunk {

Box Frame::box() const
{
    return {std::min(top_left.x, bottom_right.x), std::min(top_left.y, bottom_right.y),
            std::max(top_left.x, bottom_right.x), std::max(top_left.y, bottom_right.y)};
}

Point Frame::middle() const
{
    return tidied(centre_of(box()));
}

Point Frame::share_of(Point point) const
{
    return {(point.x - top_left.x) / (bottom_right.x - top_left.x),
            (point.y - top_left.y) / (bottom_right.y - top_left.y)};
}

Point Frame::at_share(Point share) const
{
    return tidied({std::lerp(top_left.x, bottom_right.x, share.x),
                   std::lerp(top_left.y, bottom_right.y, share.y)});
}

Point Frame::moved(Point from, Direction way, double distance) const
{
    const double along = way == Direction::right || way == Direction::down ? distance : -distance;
    if (is_sideways(way)) {
        return {from.x + (top_left.x < bottom_right.x ? along : -along), from.y};
    }
    return {from.x, from.y + (top_left.y < bottom_right.y ? along : -along)};
}

double Frame::gap(Point from, Direction edge) const
{
    const Point corner = edge == Direction::up || edge == Direction::left ? top_left : bottom_right;
    const Point outwards = moved({0, 0}, edge, 1);
    return tidy((corner.x - from.x) * outwards.x + (corner.y - from.y) * outwards.y);
}

Direction Frame::nearest_edge(Point from) const
{
    return *std::min_element(directions.begin(), directions.end(), [&](auto one, auto other) {
        return gap(from, one) < gap(from, other);
    });
}

std::optional<Direction> Frame::direction_of(Point change) const
{
    const Point tidy_change = tidied(change);
    if ((tidy_change.x == 0) == (tidy_change.y == 0)) {
        return std::nullopt;
    }
    if (tidy_change.y == 0) {
        return (change.x > 0) == (top_left.x < bottom_right.x) ? Direction::right : Direction::left;
    }
    return (change.y > 0) == (top_left.y < bottom_right.y) ? Direction::down : Direction::up;
}

Point tidied(Point point)
{
    return {tidy(point.x), tidy(point.y)};
}

Point change_between(Point from, Point to)
{
    return tidied({to.x - from.x, to.y - from.y});
}

} // namespace hitlab::klunk
