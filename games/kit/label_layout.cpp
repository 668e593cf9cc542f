#include "kit/label_layout.h"

#include <algorithm>
#include <array>

namespace hitlab {

std::optional<Box> LabelLayout::place(Point anchor, Point size)
{
    constexpr std::array<Point, 8> sides{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    const Point half{size.x / 2, size.y / 2};
    const Box centres{bounds_.left + half.x, bounds_.bottom + half.y, bounds_.right - half.x,
                      bounds_.top - half.y};
    if (centres.left > centres.right || centres.bottom > centres.top) {
        return std::nullopt;
    }
    for (const double gaps : {1.0, 2.5, 4.5, 7.0}) {
        for (const Point side : sides) {
            const Point centre =
                nearest_point_in(centres, {anchor.x + side.x * (gaps * gap_ + half.x),
                                           anchor.y + side.y * (gaps * gap_ + half.y)});
            const Box box{centre.x - half.x, centre.y - half.y, centre.x + half.x,
                          centre.y + half.y};
            if (!contains(box, anchor) && is_free(box)) {
                keep_clear(box);
                return box;
            }
        }
    }
    return std::nullopt;
}

bool LabelLayout::is_free(Box box) const
{
    return std::none_of(taken_.begin(), taken_.end(), [box](Box other) {
        return box.left <= other.right && other.left <= box.right && box.bottom <= other.top &&
               other.bottom <= box.top;
    });
}

} // namespace hitlab
