#include "kit/geometry.h"

namespace hitlab {

Point centre_of(Box box)
{
    return {(box.left + box.right) / 2, (box.bottom + box.top) / 2};
}

Box box_around(Point centre, double half_size)
{
    return {centre.x - half_size, centre.y - half_size, centre.x + half_size, centre.y + half_size};
}

bool contains(Box box, Point point)
{
    return nearest_point_in(box, point) == point;
}

double angle_of(Point point)
{
    return within_one_turn(std::atan2(point.y, point.x) * half_turn / pi);
}

} // namespace hitlab
