#include "core/model/picture_difference.h"

#include "core/pictures/window_places.h"

#include <numeric>

namespace hitlab {
namespace {

constexpr double tolerance = 1.5;      // pixels
constexpr double most_enlargement = 3; // of the tolerance, for a small drawing that is fitted
constexpr std::size_t speck = 2;       // samples; a single pixel has four
constexpr std::size_t samples_of_a_text = 200;

std::size_t samples_in(std::span<const InkPatch> patches)
{
    return std::accumulate(patches.begin(), patches.end(), std::size_t{0},
                           [](std::size_t sum, const InkPatch& each) {
                               return sum + static_cast<std::size_t>(each.size());
                           });
}

// A sketch as it lies in the model's window.
class PlacedPicture {
public:
    PlacedPicture(const Sketch& sketch, const Placing& placing, Box area, Wording wording)
        : sketch_(sketch), visible_(visible_part(placing, area)),
          figures_(figures_of(sketch, placing)),
          in_colour_(sketch, figures_, visible_, Colours::matter),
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
        return colours == Colours::matter ? in_colour_ : *without_colours_;
    }

    std::span<const PlacedText> texts() const { return texts_; }

    // Round the middles of its strokes, so that the pen's width makes no difference.
    std::optional<InkExtent> extent() const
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
                all = union_of(all.value_or(box), box);
            }
        }
        all = all ? all : box_round_the_texts();
        const Point start =
            figures_.empty() ? centre_of(all.value_or(Box{})) : figures_.front().outline.front();
        return all ? std::optional(InkExtent{*all, start}) : std::nullopt;
    }

private:
    std::optional<Box> box_round_the_texts() const
    {
        std::optional<Box> all;
        for (const PlacedText& text : texts_) {
            const Box middle = box_around(centre_of(text.box), 0);
            all = union_of(all.value_or(middle), middle);
        }
        return all;
    }

    static Box visible_part(const Placing& placing, Box area)
    {
        const Point first = placing.in_the_models({});
        const Point last = placing.in_the_models(placing.window.size);
        return inside_the_rim(
            placing.is_fitted ? area : intersection_of({first.x, first.y, last.x, last.y}, area));
    }

    const Sketch& sketch_;
    Box visible_;
    std::vector<Figure> figures_;
    InkMap in_colour_;
    std::optional<InkMap> without_colours_;
    std::vector<PlacedText> texts_;
};

// Where a backdrop shows in this picture alone, it is the other's ink that is unmatched.
void add_to_their_sides(const std::vector<InkPatch>& unmatched, std::vector<InkPatch>& of_this,
                        std::vector<InkPatch>& of_the_other, bool& has_another_background)
{
    if (samples_in(unmatched) <= speck) {
        return;
    }
    for (const InkPatch& patch : unmatched) {
        if (!patch.is_only_a_backdrop()) {
            of_this.push_back(patch);
        } else if (patch.in_place.is_paper) {
            has_another_background = true;
        } else {
            of_the_other.push_back(patch.seen_from_the_other());
        }
    }
}

// Lays a drawing on the model's in one way after another, and keeps the way that differs least.
class Comparer {
public:
    Comparer(const Sketch& models, const Opened& window, const Freedoms& free, Detail detail)
        : free_(free), detail_(detail), area_(all_pixels_of(window)),
          models_(models, {window}, area_, wording_under(free))
    {
    }

    PlacedPicture placed(const Sketch& own, const Placing& placing) const
    {
        return {own, placing, area_, wording_under(free_)};
    }

    // An earlier way is easier to understand, so a later one must halve the difference. Or it must
    // leave nothing extra, as it does for a drawing that is right so far.
    void try_it(PlacedPicture own, const Placing& placing)
    {
        const std::size_t enough = most_samples_worth_finding();
        const bool has_free_colours = free_.contains(Freedom::colour);
        PictureDifference difference =
            ink_difference(own, {placing, Colours::matter}, has_free_colours ? speck : enough);
        if (!difference.is_none() && has_free_colours) {
            difference = ink_difference(own, {placing, Colours::are_free}, enough);
        }
        difference.missing_texts =
            unmatched_among(models_.texts(), own.texts(), wording_under(free_));
        difference.extra_texts =
            unmatched_among(own.texts(), models_.texts(), wording_under(free_));
        if (!best || difference.amount() <= enough || rids_it_of_extra_ink(difference)) {
            best = std::move(difference);
        }
    }

    std::optional<InkExtent> models_extent() const { return models_.extent(); }

    std::optional<PictureDifference> best;

private:
    std::size_t most_samples_worth_finding() const
    {
        constexpr std::size_t many_patches = 20'000; // each takes time
        if (detail_ == Detail::first_difference) {
            return 0;
        }
        if (!best) {
            return SIZE_MAX;
        }
        const bool is_dense = best->missing.size() + best->extra.size() > many_patches;
        return std::min((best->amount() - 1) / 2, is_dense ? many_patches / 4 : SIZE_MAX);
    }

    bool rids_it_of_extra_ink(const PictureDifference& difference) const
    {
        return detail_ == Detail::all && difference.extra.empty() && best && !best->extra.empty();
    }

    PictureDifference ink_difference(PlacedPicture& own, PictureDifference difference,
                                     std::size_t enough)
    {
        const double reach =
            tolerance * std::clamp(difference.placing.scale, 1.0, most_enlargement);
        const Box inside = inside_the_rim(inside_the_rim(area_)); // a match may lie just outside it
        const InkMap& own_map = own.map(difference.colours);
        const InkMap& models_map = models_.map(difference.colours);
        enough = std::max(enough, speck);
        add_to_their_sides(unmatched_in(own_map, models_map, reach, inside, enough),
                           difference.extra, difference.missing, difference.has_another_background);
        enough = rids_it_of_extra_ink(difference) ? SIZE_MAX : enough;
        add_to_their_sides(unmatched_in(models_map, own_map, reach, inside, enough),
                           difference.missing, difference.extra, difference.has_another_background);
        return difference;
    }

    const Freedoms& free_;
    Detail detail_;
    Box area_;
    PlacedPicture models_;
};

// A smaller drawing may keep the model's pen, or have a smaller pen too.
std::vector<Placing> with_scaled_pens(std::vector<Placing> placings, const Sketch& own,
                                      const Sketch& models)
{
    const auto has_a_wide_pen = [](const Sketch& sketch) {
        return std::ranges::any_of(
            sketch.shapes, [](const SketchedShape& each) { return each.shape.style.width > 1; });
    };
    const std::size_t count = has_a_wide_pen(own) || has_a_wide_pen(models) ? placings.size() : 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (placings[index].scale != 1) {
            placings.push_back(placings[index]);
            placings.back().pen_scale = placings.back().scale;
        }
    }
    return placings;
}

InkExtent moved_back(InkExtent ink, Point shift)
{
    return {shifted(ink.box, {-shift.x, -shift.y}), {ink.start.x - shift.x, ink.start.y - shift.y}};
}

} // namespace

std::size_t PictureDifference::amount() const
{
    return (has_another_background ? 1 : 0) + samples_in(missing) + samples_in(extra) +
           samples_of_a_text * (missing_texts.size() + extra_texts.size());
}

PictureDifference picture_difference(const Sketch& own, const Sketch& models, const Freedoms& free,
                                     Detail detail)
{
    if (!own.window && !models.window) {
        return {};
    }
    Opened models_window = models.window ? *models.window : *own.window;
    models_window.size = {std::min(models_window.size.x, largest_model_window),
                          std::min(models_window.size.y, largest_model_window)};
    const Placing plain = plain_placing(own.window.value_or(models_window), models_window);
    Comparer comparer(models, models_window, free, detail);
    PlacedPicture unmoved = comparer.placed(own, plain);
    const bool may_be_fitted = free.contains(Freedom::position) || free.contains(Freedom::size);
    const std::optional<InkExtent> own_ink = may_be_fitted ? unmoved.extent() : std::nullopt;
    const std::optional<InkExtent> models_ink =
        may_be_fitted ? comparer.models_extent() : std::nullopt;
    comparer.try_it(std::move(unmoved), plain);
    if (own_ink && models_ink) {
        const std::vector<Placing> placings =
            placings_for(plain, moved_back(*own_ink, plain.shift), *models_ink, free);
        for (const Placing& placing : with_scaled_pens(placings, own, models)) {
            if (!comparer.best.value().is_none()) {
                comparer.try_it(comparer.placed(own, placing), placing);
            }
        }
    }
    return std::move(comparer.best.value());
}

} // namespace hitlab
