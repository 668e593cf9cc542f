#include "core/model/suspects.h"

namespace hitlab {
namespace {

constexpr std::size_t most_suspects = 20; // on each side, since each is held against every shape
constexpr std::size_t most_points_compared = 100;
constexpr double rounding_of_a_place = 0.01;

using SketchedShapes = std::vector<const SketchedShape*>;

// In the order in which they were drawn.
SketchedShapes first_shapes_of(std::span<const InkPatch> patches, const Sketch& sketch)
{
    std::set<std::size_t> indexes;
    for (const InkPatch& patch : patches) {
        indexes.insert(patch.ink.shape);
    }
    indexes.erase(no_shape);
    SketchedShapes shapes;
    for (const std::size_t index : indexes) {
        shapes.push_back(&sketch.shapes[index]);
    }
    std::ranges::stable_sort(shapes, {}, &SketchedShape::order);
    shapes.resize(std::min(shapes.size(), most_suspects));
    return shapes;
}

bool are_twins(const Shape& one, const Shape& other, Colours colours)
{
    return have_the_same_outline(one, other) && one.fill.empty() == other.fill.empty() &&
           (colours == Colours::are_free ||
            (ink_of(one) == ink_of(other) && rgb_of(one.fill) == rgb_of(other.fill) &&
             one.style.width == other.style.width));
}

const SketchedShape* first_or_null(const SketchedShapes& shapes)
{
    return shapes.empty() ? nullptr : shapes.front();
}

} // namespace

Suspects suspects_in(const PictureDifference& difference, const Sketch& own, const Sketch& models)
{
    SketchedShapes extra = first_shapes_of(difference.extra, own);
    SketchedShapes missing = first_shapes_of(difference.missing, models);
    const Suspects earliest{first_or_null(extra), first_or_null(missing)};
    for (const SketchedShape& each : models.shapes) {
        const Shape models_shape = difference.placing.own_shape(each.shape, *models.window);
        const auto is_its_twin = [&](const SketchedShape& other) {
            return are_twins(other.shape, models_shape, difference.colours);
        };
        std::erase_if(extra, [&](const SketchedShape* other) { return is_its_twin(*other); });
        if (std::ranges::count(missing, &each) > 0 &&
            std::ranges::any_of(own.shapes, is_its_twin)) {
            std::erase(missing, &each);
        }
    }
    return extra.empty() && missing.empty()
               ? earliest
               : Suspects{first_or_null(extra), first_or_null(missing)};
}

bool have_the_same_outline(const Shape& one, const Shape& other)
{
    const auto is_the_same_point = [](Point first, Point second) {
        return distance_between(first, second) < rounding_of_a_place;
    };
    return one.form == other.form && std::abs(one.size - other.size) <= rounding_of_a_place &&
           one.points.size() <= most_points_compared &&
           std::ranges::is_permutation(one.points, other.points, is_the_same_point);
}

} // namespace hitlab
