#include "core/model/ink/unmatched_ink.h"

#include "core/model/ink/covered_strokes.h"

namespace hitlab {
namespace {

// In pixels. With it, ink 1.5 pixels away always matches, and an upright line 2 away never does.
constexpr double sampling_error = 0.45;
constexpr double largest_detail = 0.7; // of the area of the fill that it lies on

using Stretches = std::span<const InkMap::Stretch>;

int end_of_the_first(Stretches stretches)
{
    return stretches.size() > 1 ? stretches[1].from : INT_MAX;
}

void cut_out(std::vector<InkPatch>& pieces, int from, int to)
{
    for (std::size_t index = pieces.size(); index-- > 0;) {
        InkPatch rest = pieces[index];
        if (from < rest.to && to > rest.from) {
            pieces[index].to = from;
            rest.from = to;
            pieces.push_back(rest);
        }
    }
    std::erase_if(pieces, [](const InkPatch& piece) { return piece.size() <= 0; });
}

// What is left of a patch without all that has its colour within reach in the other picture.
std::vector<InkPatch> beyond_reach(const InkPatch& patch, const InkMap& other, double reach)
{
    const double allowance = std::max(patch.ink.slack, patch.in_place.slack);
    const auto radius_for = [&](double slack) {
        return (reach + sampling_error + std::max(allowance, slack)) * samples_in_a_pixel;
    };
    const auto farthest = static_cast<int>(radius_for(most_slack));
    std::vector<InkPatch> pieces{patch};
    for (int step = 0; step <= 2 * farthest && !pieces.empty(); ++step) {
        const int down = step % 2 == 0 ? step / 2 : -(step + 1) / 2; // the nearest rows first
        for (Stretches near = other.row_from(patch.from - farthest, patch.row + down);
             !near.empty() && near.front().from < patch.to + farthest; near = near.subspan(1)) {
            const SampledInk& ink = other.ink(near.front());
            const double radius = radius_for(ink.slack);
            if (std::abs(down) <= radius && other.are_alike(ink, patch.ink)) {
                const auto aside = static_cast<int>(std::sqrt(radius * radius - down * down));
                cut_out(pieces, std::max(near.front().from, patch.from) - aside,
                        std::min(end_of_the_first(near), patch.to) + aside);
            }
        }
    }
    return pieces;
}

// Under half a pixel thick, as between two fills that nearly meet. Nobody would see it.
bool is_a_sliver(const InkPatch& patch, const InkMap& map)
{
    const int x = patch.from + patch.size() / 2;
    const auto goes_on_at = [&](int across, int down) {
        return map.are_alike(map.at(x + across, patch.row + down), patch.ink);
    };
    return (!goes_on_at(-1, 0) && !goes_on_at(1, 0)) || (!goes_on_at(0, -1) && !goes_on_at(0, 1));
}

// The gap between two strokes that run together closes early if one is moved by a hair. So the
// backdrop is matched too where the ink that covers it in the other picture is near in this one.
std::vector<InkPatch> unmatched_parts_of(const InkPatch& patch, const InkMap& one,
                                         const InkMap& other, double reach, CoveredStrokes& covered)
{
    std::vector<InkPatch> parts;
    for (const InkPatch& piece : beyond_reach(patch, other, reach)) {
        if (piece.is_only_a_backdrop() && piece.ink.pen_width == 0) {
            std::ranges::transform(beyond_reach(piece.seen_from_the_other(), one, reach),
                                   std::back_inserter(parts), &InkPatch::seen_from_the_other);
        } else {
            parts.push_back(piece);
        }
    }
    std::erase_if(parts, [&](const InkPatch& each) {
        return is_a_sliver(each, one) || covered.explain(each);
    });
    return parts;
}

int sample_at(double pixel)
{
    return static_cast<int>(pixel * samples_in_a_pixel);
}

} // namespace

bool InkPatch::is_only_a_backdrop() const
{
    return ink.is_paper || (!in_place.is_paper && in_place.area < largest_detail * ink.area);
}

std::vector<InkPatch> unmatched_in(const InkMap& one, const InkMap& other, double reach, Box area,
                                   std::size_t enough)
{
    std::vector<InkPatch> unmatched;
    CoveredStrokes covered(other, reach + sampling_error);
    std::size_t samples = 0;
    for (int y = sample_at(area.bottom); y < sample_at(area.top) && samples <= enough; ++y) {
        Stretches ours = one.row_from(sample_at(area.left), y);
        Stretches theirs = other.row_from(sample_at(area.left), y);
        for (int x = sample_at(area.left); x < sample_at(area.right);) {
            const int end =
                std::min({end_of_the_first(ours), end_of_the_first(theirs), sample_at(area.right)});
            if (!one.are_alike(one.ink(ours.front()), other.ink(theirs.front()))) {
                const InkPatch patch{y, x, end, one.ink(ours.front()), other.ink(theirs.front())};
                for (const InkPatch& part : unmatched_parts_of(patch, one, other, reach, covered)) {
                    unmatched.push_back(part);
                    samples +=
                        part.is_only_a_backdrop() ? 0 : static_cast<std::size_t>(part.size());
                }
            }
            x = end;
            ours = ours.subspan(end_of_the_first(ours) == x ? 1 : 0);
            theirs = theirs.subspan(end_of_the_first(theirs) == x ? 1 : 0);
        }
    }
    return unmatched;
}

} // namespace hitlab
