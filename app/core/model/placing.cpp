#include "core/model/placing.h"

#include "core/pictures/window_places.h"

namespace hitlab {
namespace {

bool has_its_origin_in_the_middle(const Opened& window)
{
    return distance_between(pixel_at(window, {}), {window.size.x / 2, window.size.y / 2}) < 1;
}

double longer_side_of(Box box)
{
    return std::max(box.right - box.left, box.top - box.bottom);
}

std::array<Point, 5> middle_and_corners_of(Box box)
{
    return {centre_of(box), Point{box.left, box.bottom}, Point{box.left, box.top},
            Point{box.right, box.bottom}, Point{box.right, box.top}};
}

} // namespace

Point Placing::own_place(Point models_pixel) const
{
    return place_at(window,
                    {(models_pixel.x - shift.x) / scale, (models_pixel.y - shift.y) / scale});
}

Shape Placing::own_shape(Shape models_shape, const Opened& models_window) const
{
    const auto own = [&](Point place) { return own_place(pixel_at(models_window, place)); };
    if (models_shape.form == Form::circle) {
        models_shape.size = std::abs(own({models_shape.size, 0}).x - own({}).x);
    }
    std::ranges::transform(models_shape.points, models_shape.points.begin(), own);
    return models_shape;
}

Placing plain_placing(const Opened& own, const Opened& models)
{
    Placing placing{own};
    if (own.top_left == models.top_left && own.bottom_right == models.bottom_right) {
        placing.window.size = models.size;
    } else if (has_its_origin_in_the_middle(own) && has_its_origin_in_the_middle(models)) {
        placing.shift = {(models.size.x - own.size.x) / 2, (models.size.y - own.size.y) / 2};
    }
    return placing;
}

// A wrong stroke may move the middle of a drawing, so its corners are tried too. They give the
// fewest differences then.
std::vector<Placing> placings_for(const Placing& plain, Box own_ink, Box models_ink,
                                  const Freedoms& free)
{
    const bool can_be_scaled = free.contains(Freedom::size) &&
                               std::min(longer_side_of(own_ink), longer_side_of(models_ink)) >= 1;
    const double scale = can_be_scaled ? longer_side_of(models_ink) / longer_side_of(own_ink) : 1;
    std::vector<Placing> placings{plain};
    const auto add = [&](Point own, Point models) {
        const Point shift{models.x - own.x * scale, models.y - own.y * scale};
        const auto is_the_same = [&](const Placing& other) {
            return std::abs(other.scale - scale) < 1e-6 &&
                   distance_between(other.shift, shift) < 0.1;
        };
        if (std::ranges::none_of(placings, is_the_same)) {
            placings.push_back({plain.window, scale, shift, true});
        }
    };
    const std::array own = middle_and_corners_of(own_ink);
    if (free.contains(Freedom::position)) {
        for (std::size_t index = 0; index < own.size(); ++index) {
            add(own.at(index), middle_and_corners_of(models_ink).at(index));
        }
    } else if (can_be_scaled) { // about a point that stays where it is
        const Point origin = pixel_at(plain.window, {});
        const Point middle{plain.window.size.x / 2, plain.window.size.y / 2};
        for (const Point still : {origin, middle, own[0], own[1], own[2], own[3], own[4],
                                  Point{own[0].x, own_ink.bottom}, Point{own[0].x, own_ink.top}}) {
            add(still, plain.in_the_models(still));
        }
    }
    return placings;
}

} // namespace hitlab
