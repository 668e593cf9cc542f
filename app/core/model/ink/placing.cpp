#include "core/model/ink/placing.h"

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

// Where it starts, its middle, its corners, and the middles of its head and its foot.
std::array<Point, 8> landmarks_of(InkExtent ink)
{
    const Box box = ink.box;
    const Point middle = centre_of(box);
    return {ink.start,
            middle,
            Point{box.left, box.top},
            Point{box.left, box.bottom},
            Point{box.right, box.top},
            Point{box.right, box.bottom},
            Point{middle.x, box.top},
            Point{middle.x, box.bottom}};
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

// A wrong stroke may move the middle of a drawing, and then another landmark shows it best.
std::vector<Placing> placings_for(const Placing& plain, InkExtent own, InkExtent models,
                                  const Freedoms& free)
{
    const double own_side = longer_side_of(own.box);
    const double models_side = longer_side_of(models.box);
    const double scale = free.contains(Freedom::size) && std::min(own_side, models_side) >= 1
                             ? models_side / own_side
                             : 1;
    std::vector<Placing> placings;
    const auto add = [&](Point from, Point to) {
        const Placing placing{
            plain.window, scale, {to.x - from.x * scale, to.y - from.y * scale}, true};
        const auto is_the_same = [&](const Placing& other) {
            return distance_between(other.shift, placing.shift) < 0.1;
        };
        if (std::ranges::none_of(placings, is_the_same)) {
            placings.push_back(placing);
        }
    };
    const std::array landmarks = landmarks_of(own);
    if (free.contains(Freedom::position)) {
        for (std::size_t index = 0; index < landmarks.size(); ++index) {
            add(landmarks.at(index), landmarks_of(models).at(index));
        }
        return placings;
    }
    std::vector<Point> still{pixel_at(plain.window, {}),
                             {plain.window.size.x / 2, plain.window.size.y / 2}};
    still.insert(still.end(), landmarks.begin(), landmarks.end());
    for (const Point point : still) { // it grows from there
        add(point, plain.in_the_models(point));
    }
    return placings;
}

} // namespace hitlab
