#include "core/model/unmatched_texts.h"

#include "core/pictures/window_places.h"

namespace hitlab {
namespace {

constexpr double widest_gap = 16; // pixels between two texts that count as in one place

double gap_between(Box one, Box other)
{
    return std::max({one.left - other.right, other.left - one.right, one.bottom - other.top,
                     other.bottom - one.top});
}

bool is_painted_over(const PlacedText& text, const InkMap& map)
{
    const Box box = text.box;
    const double middle = centre_of(box).y;
    return std::ranges::all_of(std::array{0.1, 0.5, 0.9}, [&](double share) {
        const SampledInk& ink = map.at_pixel({std::lerp(box.left, box.right, share), middle});
        return ink.shape != no_shape && ink.shape > text.shape &&
               (ink.pen_width == 0 || ink.pen_width > (box.top - box.bottom) / 2);
    });
}

bool has_the_colour_behind_it(const Shape& shape, const PlacedText& text, const InkMap& map)
{
    const Box box = text.box;
    const std::optional<Rgb> colour = ink_of(shape);
    return !colour ||
           std::ranges::all_of(
               std::array{centre_of(box), Point{box.left, box.bottom}, Point{box.right, box.top}},
               [&](Point at) { return look_the_same(map.at_pixel(at).look, *colour); });
}

std::string in_one_text(std::span<const PlacedText> texts)
{
    std::string words;
    for (const PlacedText& text : texts) {
        words += text.words + " ";
    }
    return words;
}

} // namespace

std::vector<PlacedText> texts_of(const Sketch& sketch, const Placing& placing, const InkMap& map,
                                 Wording wording)
{
    std::vector<PlacedText> texts;
    for (std::size_t index = 0; index < sketch.shapes.size(); ++index) {
        const Shape& shape = sketch.shapes[index].shape;
        if (shape.form != Form::text || !has_anything_to_compare(shape.text, wording)) {
            continue;
        }
        const Point at = placing.in_the_models(pixel_at(placing.window, shape.points.front()));
        const PlacedText text{index, shape.text, shifted(box_round_its_point(shape), at)};
        if (!std::isfinite(at.x + at.y) || is_painted_over(text, map)) {
            continue;
        }
        if (has_the_colour_behind_it(shape, text, map)) { // it rubs out the same words
            std::erase_if(texts, [&](const PlacedText& old) {
                return old.words == text.words &&
                       distance_between(centre_of(old.box), centre_of(text.box)) < 1;
            });
        } else {
            texts.push_back(text);
        }
    }
    return texts;
}

std::vector<PlacedText> unmatched_among(std::span<const PlacedText> texts,
                                        std::span<const PlacedText> others, Wording wording)
{
    std::vector<PlacedText> unmatched;
    for (const PlacedText& text : texts) {
        std::vector<PlacedText> near;
        std::ranges::copy_if(others, std::back_inserter(near),
                             [&](const PlacedText& other) { return stand_near(text, other); });
        const std::string as_drawn = in_one_text(near);
        std::ranges::stable_sort(near, {}, [](const PlacedText& each) {
            return std::pair(std::round(each.box.top / 8), each.box.left);
        });
        if (!is_part_of(as_drawn, text.words, wording) &&
            !is_part_of(in_one_text(near), text.words, wording)) {
            unmatched.push_back(text);
        }
    }
    return unmatched;
}

bool stand_near(const PlacedText& one, const PlacedText& other)
{
    return gap_between(one.box, other.box) <= widest_gap;
}

} // namespace hitlab
