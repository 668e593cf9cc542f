#include "core/model/ink/covered_strokes.h"

namespace hitlab {
namespace {

constexpr double least_share_shown = 0.3; // of a path
constexpr int most_failures = 200;        // by then, the pictures differ in any case

bool goes_on_from(const Figure& earlier, const Figure& later)
{
    return earlier.pen == later.pen && earlier.outline.back() == later.outline.front();
}

double samples_under(const Figure& stroke)
{
    double length = 0;
    for (std::size_t index = 1; index < stroke.outline.size(); ++index) {
        length += distance_between(stroke.outline[index - 1], stroke.outline[index]);
    }
    return length * stroke.width * samples_in_a_pixel * samples_in_a_pixel;
}

} // namespace

bool CoveredStrokes::explain(const InkPatch& patch)
{
    if (patch.ink.pen_width == 0 || patch.ink.is_paper || failures_ > most_failures) {
        return false;
    }
    if (!strokes_) {
        find_those_that_show();
    }
    const auto has_one_at_sample = [&](int x) {
        return has_one_at({(x + 0.5) / samples_in_a_pixel, (patch.row + 0.5) / samples_in_a_pixel},
                          patch.ink.look);
    };
    const bool is_explained = std::ranges::all_of(
        std::array{patch.from, patch.from + patch.size() / 2, patch.to - 1}, has_one_at_sample);
    failures_ += is_explained ? 0 : 1;
    return is_explained;
}

// A short stroke of a long path may be wholly covered, so it is the path that must show.
void CoveredStrokes::find_those_that_show()
{
    const std::map<std::size_t, int> shown = map_.samples_of_each_stroke();
    const std::span<const Figure> all = map_.strokes();
    std::vector<const Figure*>& found = strokes_.emplace();
    std::vector<const Figure*> path;
    double spare_samples = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Figure& stroke = all[index];
        path.push_back(&stroke);
        spare_samples += shown.contains(stroke.shape) ? shown.at(stroke.shape) : 0;
        spare_samples -= least_share_shown * samples_under(stroke);
        if (index + 1 == all.size() || !goes_on_from(stroke, all[index + 1])) {
            if (spare_samples > 0) {
                found.insert(found.end(), path.begin(), path.end());
            }
            path.clear();
            spare_samples = 0;
        }
    }
}

bool CoveredStrokes::has_one_at(Point pixel, Rgb colour) const
{
    return std::ranges::any_of(*strokes_, [&](const Figure* stroke) {
        if (!look_the_same(stroke->pen.value(), colour)) {
            return false;
        }
        const Point nearest = nearest_on(stroke->outline, pixel);
        const double gap = distance_between(nearest, pixel);
        if (gap > stroke->width / 2 + reach_ + stroke->slack) {
            return false;
        }
        const auto is_covered_at = [&](Point place) {
            const SampledInk& top = map_.at_pixel(place);
            return top.pen_width > 0 && !top.is_paper && !look_the_same(top.look, colour);
        };
        return is_covered_at(pixel) || is_covered_at(nearest);
    });
}

} // namespace hitlab
