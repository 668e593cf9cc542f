#include "gui/drawing/handles.h"

#include "core/studies/outcome_map.h"

namespace hitlab::gui {

Point grip_of(const Handle& handle, Box area)
{
    const double half = (area.right - area.left) / 2 + handle.half_size / 2;
    return nearest_point_in(box_around(centre_of(area), half), handle.at);
}

std::optional<Handle> handle_at(std::span<const Handle> handles, Point place, Box area)
{
    constexpr double reach_in_points = 10;
    const double reach = reach_in_points * (area.right - area.left) / Canvas::points;
    const auto distance_to = [&](const Handle& handle) {
        const Box body = box_around(grip_of(handle, area), handle.half_size);
        const double ring = handle.half_size == 0 ? reach / 2 : 0; // a point may lie on a square
        return std::max(0.0, distance_between(place, nearest_point_in(body, place)) - ring);
    };
    std::optional<Handle> nearest;
    for (const Handle& handle : handles) {
        const double limit = handle.half_size == 0 ? reach / 2 : reach;
        if (distance_to(handle) <= limit &&
            (!nearest || distance_to(handle) < distance_to(*nearest))) {
            nearest = handle;
        }
    }
    return nearest;
}

std::vector<Change> changes_by_a_drag(const Game& game, const Round& round, const Handle& handle,
                                      Point from, Point to)
{
    std::vector<Change> changes =
        round.drag(handle, {handle.at.x + to.x - from.x, handle.at.y + to.y - from.y});
    for (Change& change : changes) {
        for (const Axis& axis : axes_of(game)) {
            if (axis.parameter->id == change.id) {
                change.value = axis.parameter->snapped(change.value);
            }
        }
    }
    return changes;
}

} // namespace hitlab::gui
