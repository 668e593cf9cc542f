#include "core/model/picture_difference.h"

#include "core/pictures/window_places.h"

#include <numeric>

namespace hitlab {
namespace {

constexpr double tolerance = 1.5;      // pixels
constexpr double most_enlargement = 3; // of the tolerance, for a small drawing that is fitted
constexpr std::size_t speck = 2;       // samples; a single pixel has four
constexpr std::size_t samples_of_a_text = 200;

Box whole(const Opened& window)
{
    return {0, 0, window.size.x, window.size.y};
}

std::size_t samples_in(std::span<const Patch> patches)
{
    return std::accumulate(patches.begin(), patches.end(), std::size_t{0},
                           [](std::size_t sum, const Patch& each) {
                               return sum + static_cast<std::size_t>(each.size());
                           });
}

// A sketch as it lies in the model's window.
class PlacedPicture {
public:
    PlacedPicture(const Sketch& sketch, const Placing& placing, Box area, Wording wording)
        : sketch_(sketch), visible_(visible_part(placing, area)),
          figures_(figures_of(sketch, placing)),
          in_colour_(sketch, figures_, visible_, Colours::count),
          texts_(texts_of(sketch, placing, in_colour_, wording))
    {
        std::erase_if(texts_, [this](const PlacedText& text) {
            return text.box.right < visible_.left || text.box.left > visible_.right ||
                   text.box.top < visible_.bottom || text.box.bottom > visible_.top;
        });
    }

    const InkMap& map(Colours colours)
    {
        if (colours == Colours::are_free && !without_colours_) {
            without_colours_.emplace(sketch_, figures_, visible_, colours);
        }
        return colours == Colours::count ? in_colour_ : *without_colours_;
    }

    std::span<const PlacedText> texts() const { return texts_; }

    // Round the middles of its strokes, so that the pen's width makes no difference.
    std::optional<Box> box_round_its_ink() const
    {
        const std::vector<bool> shows = in_colour_.shapes_that_show(sketch_.shapes.size());
        std::optional<Box> all;
        for (const Figure& figure : figures_) {
            const Box box = bounds_of_points(figure.outline);
            const bool is_cut_off = !contains(visible_, {box.left, box.bottom}) ||
                                    !contains(visible_, {box.right, box.top});
            const Rgb colour = figure.pen.value_or(figure.fill.value_or(background_of(sketch_)));
            if (shows[figure.shape] ||
                (is_cut_off && !look_the_same(colour, background_of(sketch_)))) {
                all = holding_both(all.value_or(box), box);
            }
        }
        for (const PlacedText& text : all ? std::span<const PlacedText>() : texts()) {
            const Box middle = box_around(centre_of(text.box), 0);
            all = holding_both(all.value_or(middle), middle);
        }
        return all;
    }

private:
    static Box visible_part(const Placing& placing, Box area)
    {
        const Point first = placing.in_the_models({});
        const Point last = placing.in_the_models(placing.window.size);
        return inside_the_rim(placing.is_fitted ? area
                                                : within({first.x, first.y, last.x, last.y}, area));
    }

    const Sketch& sketch_;
    Box visible_;
    std::vector<Figure> figures_;
    InkMap in_colour_;
    std::optional<InkMap> without_colours_;
    std::vector<PlacedText> texts_;
};

// A face shows where its eye is missing, and is not extra for that.
bool is_only_the_ground(const Patch& patch)
{
    return patch.ink.is_paper ||
           (!patch.in_place.is_paper && patch.in_place.area < 0.7 * patch.ink.area);
}

// Ground that one picture lacks is ink that it has too much of.
void sort_out(std::vector<Patch> unmatched, std::vector<Patch>& of_this,
              std::vector<Patch>& of_the_other, bool& has_another_background)
{
    if (samples_in(unmatched) <= speck) {
        return;
    }
    for (Patch& patch : unmatched) {
        if (!is_only_the_ground(patch)) {
            of_this.push_back(patch);
        } else if (patch.in_place.is_paper) {
            has_another_background = true;
        } else {
            std::swap(patch.ink, patch.in_place);
            of_the_other.push_back(patch);
        }
    }
}

PictureDifference difference_of(PlacedPicture& own, PlacedPicture& models, const Placing& placing,
                                Box area, Colours colours)
{
    const double reach = tolerance * std::clamp(placing.scale, 1.0, most_enlargement);
    const Box inside = inside_the_rim(inside_the_rim(area)); // a match may lie just outside of this
    PictureDifference difference{placing, colours};
    sort_out(unmatched_in(models.map(colours), own.map(colours), reach, inside), difference.missing,
             difference.extra, difference.has_another_background);
    sort_out(unmatched_in(own.map(colours), models.map(colours), reach, inside), difference.extra,
             difference.missing, difference.has_another_background);
    return difference;
}

PictureDifference difference_when_placed(PlacedPicture& own, PlacedPicture& models,
                                         const Placing& placing, Box area, const Freedoms& free)
{
    PictureDifference difference = difference_of(own, models, placing, area, Colours::count);
    if (!difference.is_none() && free.contains(Freedom::colour)) {
        difference = difference_of(own, models, placing, area, Colours::are_free);
    }
    difference.missing_texts = unmatched_among(models.texts(), own.texts(), wording_under(free));
    difference.extra_texts = unmatched_among(own.texts(), models.texts(), wording_under(free));
    return difference;
}

Box moved_back(Box box, Point shift)
{
    return {box.left - shift.x, box.bottom - shift.y, box.right - shift.x, box.top - shift.y};
}

} // namespace

std::size_t PictureDifference::amount() const
{
    return (has_another_background ? 1 : 0) + samples_in(missing) + samples_in(extra) +
           samples_of_a_text * (missing_texts.size() + extra_texts.size());
}

PictureDifference picture_difference(const Sketch& own, const Sketch& models, const Freedoms& free)
{
    if (!own.window && !models.window) {
        return {};
    }
    Opened models_window = models.window ? *models.window : *own.window;
    models_window.size = {std::min(models_window.size.x, largest_model_window),
                          std::min(models_window.size.y, largest_model_window)};
    const Box area = whole(models_window);
    const Placing plain = plain_placing(own.window.value_or(models_window), models_window);
    PlacedPicture theirs(models, {models_window}, area, wording_under(free));
    PlacedPicture ours(own, plain, area, wording_under(free));
    PictureDifference least = difference_when_placed(ours, theirs, plain, area, free);
    if (least.is_none() || (!free.contains(Freedom::position) && !free.contains(Freedom::size))) {
        return least;
    }
    const std::optional<Box> own_ink = ours.box_round_its_ink();
    const std::optional<Box> models_ink = theirs.box_round_its_ink();
    if (!own_ink || !models_ink) {
        return least;
    }
    for (const Placing& placing :
         placings_for(plain, moved_back(*own_ink, plain.shift), *models_ink, free)) {
        if (placing.is_fitted && !least.is_none()) {
            PlacedPicture fitted(own, placing, area, wording_under(free));
            PictureDifference difference =
                difference_when_placed(fitted, theirs, placing, area, free);
            if (difference.amount() < least.amount()) {
                least = std::move(difference);
            }
        }
    }
    return least;
}

} // namespace hitlab
