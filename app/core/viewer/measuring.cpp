#include "core/viewer/measuring.h"

#include "core/pictures/fonts.h"
#include "core/text/names.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

constexpr int sides_to_measure_an_oval = 1440;

// The kit's distance_between() also rounds, which is too slow for 200,000 shapes.
double length_between(Point one, Point other)
{
    return std::sqrt((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y));
}

std::vector<Point> corners_of(Point first, Point last)
{
    return {first, {last.x, first.y}, last, {first.x, last.y}, first};
}

std::vector<Point> rim_of(Point centre, Point radii, int sides)
{
    std::vector<Point> rim;
    for (int side = 0; side <= sides; ++side) {
        const Point way = point_at(full_turn * (side % sides) / sides, 1);
        rim.push_back({centre.x + way.x * radii.x, centre.y + way.y * radii.y});
    }
    return rim;
}

// Of a line, a polygon, a rectangle or an oval with these points.
std::vector<Point> outline_through(Form form, std::vector<Point> points, int sides_of_an_oval)
{
    const Point first = points.front();
    const Point last = points.back();
    if (form == Form::rectangle) {
        return corners_of(first, last);
    }
    if (form == Form::oval) {
        return rim_of({(first.x + last.x) / 2, (first.y + last.y) / 2},
                      {(last.x - first.x) / 2, (last.y - first.y) / 2}, sides_of_an_oval);
    }
    if (form == Form::polygon || points.size() == 1) {
        points.push_back(first);
    }
    return points;
}

int sides_to_look_round(double radius)
{
    const double sides = 12 * std::sqrt(std::abs(radius)); // no number if both ends overflowed
    return sides > 24 ? static_cast<int>(std::min(sides, 720.0)) : 24;
}

// By the even-odd rule, as it is filled.
bool encloses(std::span<const Point> outline, Point place)
{
    bool is_inside = false;
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const Point from = outline[index - 1];
        const Point to = outline[index];
        if ((from.y > place.y) != (to.y > place.y) &&
            place.x < from.x + (place.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
            is_inside = !is_inside;
        }
    }
    return is_inside;
}

bool has_only_a_point(const Shape& shape)
{
    return shape.form == Form::text || shape.form == Form::image;
}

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

// It holds a shape's points, and a circle's rim.
Box bounds_of(const Shape& shape)
{
    Box box =
        box_around(shape.points.front(), shape.form == Form::circle ? std::abs(shape.size) : 0);
    for (const Point point : shape.points) {
        box = {std::min(box.left, point.x), std::min(box.bottom, point.y),
               std::max(box.right, point.x), std::max(box.top, point.y)};
    }
    return box;
}

// In pixels, so `bottom` is the side that is highest on the screen.
Box bounds_in_pixels(const Shape& shape, const Opened& window)
{
    if (has_only_a_point(shape)) {
        const Point at = pixel_at(window, shape.points.front());
        const Box box = box_round_its_point(shape);
        return {at.x + box.left, at.y + box.bottom, at.x + box.right, at.y + box.top};
    }
    const Box own = bounds_of(shape);
    const Point one = pixel_at(window, {own.left, own.bottom});
    const Point other = pixel_at(window, {own.right, own.top});
    if (shape.form == Form::circle && shape.style.is_round) {
        return box_around(pixel_at(window, shape.points.front()), std::abs(one.x - other.x) / 2);
    }
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.x, other.x),
            std::max(one.y, other.y)};
}

// The topmost shape round both places, unless it is so large that it must be a backdrop.
const StandingShape* button_round(const StillPicture& picture, Point words, Point place)
{
    const double largest = picture.window->size.x * picture.window->size.y / 4;
    const auto is_the_button = [&](const StandingShape& each) {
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

Point nearest_on(std::span<const Point> outline, Point place)
{
    Point nearest = outline.front();
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const Point from = outline[index - 1];
        const Point way{outline[index].x - from.x, outline[index].y - from.y};
        const double squared = way.x * way.x + way.y * way.y;
        const double along = (place.x - from.x) * way.x + (place.y - from.y) * way.y;
        const double share = squared > 0 ? std::clamp(along / squared, 0.0, 1.0) : 0;
        const Point point{from.x + share * way.x, from.y + share * way.y};
        nearest = length_between(point, place) < length_between(nearest, place) ? point : nearest;
    }
    return nearest;
}

std::optional<Rgb> ink_of(const Shape& shape)
{
    return shape.colour.empty() ? Rgb{0} : rgb_of(shape.colour);
}

Box box_round_its_point(const Shape& shape)
{
    if (shape.form == Form::text) {
        return set_text(shape).box;
    }
    const Pixels* pixels = shape.style.pixels.get();
    const Point size =
        pixels != nullptr ? Point{1.0 * pixels->width, 1.0 * pixels->height} : Point{};
    const Point corner{-std::floor(size.x / 2), -std::floor(size.y / 2)};
    return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

std::vector<Point> outline_in_pixels(const Shape& shape, const Opened& window)
{
    if (has_only_a_point(shape) || shape.form == Form::circle || shape.form == Form::oval) {
        const Box box = bounds_in_pixels(shape, window);
        return outline_through(
            has_only_a_point(shape) ? Form::rectangle : Form::oval,
            {{box.left, box.bottom}, {box.right, box.top}},
            sides_to_look_round(std::max(box.right - box.left, box.top - box.bottom) / 2));
    }
    std::vector<Point> points = shape.points;
    for (Point& point : points) {
        point = pixel_at(window, point);
    }
    return outline_through(shape.form, std::move(points), 0);
}

const StandingShape* shape_under(const StillPicture& picture, Point pixel, double reach)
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
    const StandingShape* nearest = nullptr;
    for (std::size_t index = picture.shapes.size(); index-- > 0;) {
        const StandingShape& each = picture.shapes[index];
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
        if (const StandingShape* button = button_round(picture, best->nearest, place)) {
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
    for (const StandingShape& standing : picture.shapes) {
        const Box box = bounds_in_pixels(standing.shape(), *picture.window);
        const bool is_all_outside =
            box.right < 0 || box.top < 0 || box.left > size.x || box.bottom > size.y;
        const bool is_a_ball_at_the_edge =
            standing.shape().form == Form::circle && box.right - box.left < size.x / 2 &&
            std::ranges::max(beyond_each_side(box_around(centre_of(box), 0))) < 1;
        const std::array beyond = beyond_each_side(is_a_ball_at_the_edge ? Box{} : box);
        for (std::size_t side = 0;
             side < beyond.size() && can_be_seen(standing.shape()) && !standing.is_a_layer();
             ++side) {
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

std::string name_of_shape(const Shape& shape)
{
    constexpr std::array names{"line", "polygon", "rectangle", "oval", "circle", "text", "image"};
    if (shape.style.is_a_turtle) {
        return "turtle";
    }
    if (shape.style.box) {
        return "entry box";
    }
    const bool is_a_point = shape.form == Form::circle
                                ? shape.size == 0
                                : shape.form == Form::line && shape.points.size() == 2 &&
                                      shape.points[0] == shape.points[1];
    if (is_a_point) {
        return "point";
    }
    return shape.form == Form::line && shape.points.size() > 2
               ? "curve"
               : names.at(static_cast<std::size_t>(shape.form));
}

std::string shape_in_words(const Shape& shape)
{
    const std::string name = name_of_shape(shape);
    const std::string one = (name.find_first_of("aeiou") == 0 ? "an " : "a ") + name;
    const Point first = shape.points.front();
    const Point last = shape.points.back();
    if (name == "turtle") {
        return "the turtle";
    }
    if (name == "text") {
        return in_quotes(shape.text) + " at " + rounded(first);
    }
    if (name == "polygon") {
        return one + " through " + counted(static_cast<double>(shape.points.size()), "point");
    }
    if (name == "circle") {
        return one + " at " + rounded(first) + ", radius " + rounded(shape.size);
    }
    if (name == "point" || shape.points.size() == 1) {
        return one + " at " + rounded(first);
    }
    return one + " from " + rounded(first) + " to " + rounded(last) +
           (name == "line" ? ", " + rounded(length_between(first, last)) + " long" : "");
}

} // namespace hitlab
