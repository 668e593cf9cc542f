#include "core/viewer/measuring.h"

namespace hitlab {
namespace {

constexpr int sides_to_measure_an_oval = 1440;

bool can_be_seen(const Shape& shape)
{
    return shape.form != Form::text || !shape.text.empty() || shape.style.box;
}

Distance distance_from(const Shape& shape, Point place)
{
    const Point centre = shape.points.front();
    Distance distance{.nearest = centre};
    if (shape.form == Form::circle && shape.size != 0) {
        const double away = length_between(centre, place);
        const Point way =
            point_at(angle_of({place.x - centre.x, place.y - centre.y}), std::abs(shape.size));
        distance = {.nearest = {centre.x + way.x, centre.y + way.y},
                    .is_inside = away < std::abs(shape.size),
                    .from_the_centre = away};
    } else if (shape.form == Form::line) {
        distance.nearest = nearest_on(shape.points, place);
    } else if (!has_only_a_point(shape)) {
        const std::vector<Point> outline =
            outline_through(shape.form, shape.points, sides_to_measure_an_oval);
        distance = {.nearest = nearest_on(outline, place), .is_inside = encloses(outline, place)};
    }
    distance.length = length_between(distance.nearest, place);
    return distance;
}

// The topmost shape round both places, unless it is so large that it must be a backdrop.
const DrawnShape* button_round(const StillPicture& picture, Point words, Point place)
{
    const double largest = picture.window->size.x * picture.window->size.y / 4;
    const auto is_the_button = [&](const DrawnShape& each) {
        if (!contains(bounds_of(each.shape()), place)) {
            return false;
        }
        const Box box = bounds_in_pixels(each.shape(), *picture.window);
        return (box.right - box.left) * (box.top - box.bottom) < largest &&
               distance_from(each.shape(), words).is_inside &&
               distance_from(each.shape(), place).is_inside;
    };
    const auto found = std::find_if(picture.shapes.rbegin(), picture.shapes.rend(), is_the_button);
    return found != picture.shapes.rend() ? &*found : nullptr;
}

} // namespace

const DrawnShape* shape_under(const StillPicture& picture, Point pixel, double reach)
{
    for (auto each = picture.shapes.rbegin(); picture.window && each != picture.shapes.rend();
         ++each) {
        const Shape& shape = each->shape();
        const double room = reach + shape.style.width / 2;
        if (!can_be_seen(shape) ||
            length_between(
                pixel, nearest_point_in(bounds_in_pixels(shape, *picture.window), pixel)) > room) {
            continue;
        }
        const std::vector<Point> outline = outline_in_pixels(shape, *picture.window);
        const bool is_solid =
            has_only_a_point(shape) || (shape.form != Form::line && !shape.fill.empty());
        if ((is_solid && encloses(outline, pixel)) ||
            length_between(nearest_on(outline, pixel), pixel) <= room) {
            return &*each;
        }
    }
    return nullptr;
}

// Of two that are equally near, it takes the upper one.
std::optional<Distance> distance_to_the_nearest(const StillPicture& picture, Point place)
{
    std::optional<Distance> best;
    const DrawnShape* nearest = nullptr;
    for (std::size_t index = picture.shapes.size(); index-- > 0;) {
        const DrawnShape& each = picture.shapes[index];
        const Shape& shape = each.shape();
        if (!can_be_seen(shape) ||
            (best &&
             length_between(place, nearest_point_in(bounds_of(shape), place)) >= best->length)) {
            continue;
        }
        if (const Distance distance = distance_from(shape, place);
            !best || distance.length < best->length) {
            best = distance;
            nearest = &each;
        }
    }
    if (best && picture.window && nearest->shape().form == Form::text) {
        if (const DrawnShape* button = button_round(picture, best->nearest, place)) {
            nearest = button;
            best = distance_from(button->shape(), place);
        }
    }
    if (best) {
        best->to = *nearest;
    }
    return best;
}

std::vector<Point> ink_outside(const StillPicture& picture)
{
    if (!picture.window) {
        return {};
    }
    constexpr double little = 20; // pixels; a backdrop often reaches over the edge on purpose
    const Point size = picture.window->size;
    const auto beyond_each_side = [size](Box box) {
        return std::array{-box.left, box.right - size.x, -box.bottom, box.top - size.y};
    };
    std::array<std::pair<double, const Shape*>, 4> farthest{};
    for (const DrawnShape& standing : picture.shapes) {
        const Box box = bounds_in_pixels(standing.shape(), *picture.window);
        const bool is_all_outside =
            box.right < 0 || box.top < 0 || box.left > size.x || box.bottom > size.y;
        const bool is_a_ball_at_the_edge =
            standing.shape().form == Form::circle && box.right - box.left < size.x / 2 &&
            std::ranges::max(beyond_each_side(box_around(centre_of(box), 0))) < 1;
        if (is_a_ball_at_the_edge || !can_be_seen(standing.shape()) || standing.is_a_layer()) {
            continue;
        }
        const std::array beyond = beyond_each_side(box);
        for (std::size_t side = 0; side < beyond.size(); ++side) {
            if (beyond[side] > std::max(farthest[side].first, is_all_outside ? 0 : little)) {
                farthest[side] = {beyond[side], &standing.shape()};
            }
        }
    }
    std::vector<Point> pixels;
    for (std::size_t side = 0; side < farthest.size(); ++side) {
        if (const Shape* shape = farthest[side].second) {
            const auto how_far = [&](Point at) {
                return beyond_each_side(box_around(at, 0))[side];
            };
            const Box box = bounds_in_pixels(*shape, *picture.window);
            const Point middle = centre_of(box);
            const std::vector<Point> corners =
                shape->form == Form::circle || shape->form == Form::oval
                    ? std::vector<Point>{{box.left, middle.y},
                                         {box.right, middle.y},
                                         {middle.x, box.bottom},
                                         {middle.x, box.top}}
                    : outline_in_pixels(*shape, *picture.window);
            pixels.push_back(std::ranges::max(corners, {}, how_far));
        }
    }
    return pixels;
}

} // namespace hitlab
