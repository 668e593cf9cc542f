#include "core/model/ink/figures.h"

namespace hitlab {
namespace {

constexpr double farthest_pixel = 1e7;

// Follows the pen from shape to shape, and notices two gentle turns in a row that are alike.
class CurveFinder {
public:
    double slack_of(std::span<const Point> outline)
    {
        if (distance_between(outline.front(), end_) > 1e-6) {
            length_ = turn_ = 0;
        }
        end_ = outline.front();
        double slack = 0;
        for (const Point point : outline.subspan(1)) {
            slack = std::max(slack, go_to(point));
        }
        return slack;
    }

private:
    double go_to(Point point)
    {
        constexpr double gentlest_turn = 0.05; // degrees
        constexpr double sharpest_turn = 16;
        constexpr double turns_differ_by = 0.3; // at most, as a share of the later one
        constexpr double lengths_differ_by = 0.05;
        constexpr double slack_for_each_pixel_of_radius = 0.009; // half a degree
        const Point way{point.x - end_.x, point.y - end_.y};
        const double length = std::hypot(way.x, way.y);
        const double turn = std::remainder(angle_of(way) - heading_, full_turn);
        const bool is_on_a_curve = std::abs(turn) > gentlest_turn &&
                                   std::abs(turn) < sharpest_turn &&
                                   std::abs(turn - turn_) < turns_differ_by * std::abs(turn) &&
                                   std::abs(length - length_) < lengths_differ_by * length;
        end_ = point;
        heading_ = angle_of(way);
        length_ = length;
        turn_ = turn;
        const double radius = is_on_a_curve ? length / std::abs(turn) * half_turn / pi : 0;
        return std::min(most_slack, radius * slack_for_each_pixel_of_radius);
    }

    Point end_;
    double heading_ = 0;
    double length_ = 0;
    double turn_ = 0;
};

double clamped_place(double place)
{
    return std::isnan(place) ? farthest_pixel : std::clamp(place, -farthest_pixel, farthest_pixel);
}

} // namespace

std::vector<Figure> figures_of(const Sketch& sketch, const Placing& placing)
{
    std::vector<Figure> figures;
    CurveFinder curves;
    for (std::size_t index = 0; index < sketch.shapes.size(); ++index) {
        const Shape& shape = sketch.shapes[index].shape;
        if (shape.form == Form::text) {
            continue;
        }
        const bool is_a_line = shape.form == Form::line;
        Figure figure{index, outline_in_pixels(shape, placing.window),
                      is_a_line ? std::nullopt : rgb_of(shape.fill),
                      is_a_line || shape.style.width > 0 ? ink_of(shape) : std::nullopt,
                      std::clamp(shape.style.width * placing.pen_scale, 1.0, farthest_pixel)};
        for (Point& point : figure.outline) {
            point = placing.in_the_models(point);
            point = {clamped_place(point.x), clamped_place(point.y)};
        }
        figure.slack =
            is_a_line || shape.form == Form::polygon ? curves.slack_of(figure.outline) : 0;
        figures.push_back(std::move(figure));
    }
    // A curve is noticed only at its third stroke, so the two before that get its slack too.
    for (std::size_t index = figures.size(); index-- > 2;) {
        if (figures[index].outline.size() == 2 && figures[index].slack > 0 &&
            figures[index - 1].slack == 0) {
            figures[index - 1].slack = figures[index - 2].slack = figures[index].slack;
            index -= 2;
        }
    }
    return figures;
}

} // namespace hitlab
