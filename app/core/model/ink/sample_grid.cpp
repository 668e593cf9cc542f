#include "core/model/ink/sample_grid.h"

#include "core/model/ink/ink_map.h"

namespace hitlab {
namespace {

// A little off the middle of its square, so that no sample lies exactly on a line of round figures.
constexpr double sample_offset = 0.4871;

int first_sample_from(double pixel)
{
    return static_cast<int>(std::ceil(pixel * samples_in_a_pixel - sample_offset));
}

double pixel_of_sample(int sample)
{
    return (sample + sample_offset) / samples_in_a_pixel;
}

std::size_t count_between(int from, int to)
{
    return static_cast<std::size_t>(to - from);
}

} // namespace

SampleGrid::SampleGrid(Box area)
    : left(first_sample_from(area.left)), top(first_sample_from(area.bottom)),
      right(std::max(left, first_sample_from(area.right))),
      bottom(std::max(top, first_sample_from(area.top))),
      samples_(count_between(left, right) * count_between(top, bottom + 1)),
      crossings_(count_between(top, bottom))
{
}

std::span<const std::uint32_t> SampleGrid::row(int y) const
{
    const std::size_t width = count_between(left, right);
    return std::span(samples_).subspan(
        width * count_between(top, y < top ? bottom : std::min(y, bottom)), width);
}

void SampleGrid::fill_row(int y, double from, double to, std::uint32_t number)
{
    const int first = std::clamp(first_sample_from(from), left, right);
    const int end = std::clamp(first_sample_from(to), first, right);
    std::fill_n(samples_.data() + count_between(left, right) * count_between(top, y) +
                    (first - left),
                end - first, number);
}

void SampleGrid::fill(std::span<const Point> outline, std::uint32_t number)
{
    int first_row = bottom;
    int end_row = top;
    Point from = outline.back();
    for (const Point to : outline) {
        const int first = std::max(top, first_sample_from(std::min(from.y, to.y)));
        const int end = std::min(bottom, first_sample_from(std::max(from.y, to.y)));
        for (int y = first; y < end; ++y) {
            const double share = (pixel_of_sample(y) - from.y) / (to.y - from.y);
            crossings_[count_between(top, y)].push_back(from.x + share * (to.x - from.x));
        }
        first_row = std::min(first_row, first);
        end_row = std::max(end_row, end);
        from = to;
    }
    for (int y = first_row; y < end_row; ++y) {
        std::vector<double>& crossings = crossings_[count_between(top, y)];
        std::ranges::sort(crossings);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            fill_row(y, crossings[index - 1], crossings[index], number);
        }
        crossings.clear();
    }
}

void SampleGrid::fill_disc(Point centre, double radius, std::uint32_t number)
{
    const int end = std::min(bottom, first_sample_from(centre.y + radius));
    for (int y = std::max(top, first_sample_from(centre.y - radius)); y < end; ++y) {
        const double down = pixel_of_sample(y) - centre.y;
        const double half = std::sqrt(std::max(0.0, radius * radius - down * down));
        fill_row(y, centre.x - half, centre.x + half, number);
    }
}

void SampleGrid::stroke(std::span<const Point> path, double width, PenEnds ends,
                        std::uint32_t number)
{
    const double half = width / 2;
    const double beyond = ends == PenEnds::square ? 1 : 0;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Point to = path[index];
        if (ends == PenEnds::round || (index > 0 && index + 1 < path.size())) {
            fill_disc(to, half, number);
        }
        const Point from = path[index > 0 ? index - 1 : 0];
        if (const double length = std::hypot(to.x - from.x, to.y - from.y); length > 0) {
            const Point way{(to.x - from.x) / length * half, (to.y - from.y) / length * half};
            const auto corner = [way](Point end, double along, double aside) {
                return Point{end.x + way.x * along - way.y * aside,
                             end.y + way.y * along + way.x * aside};
            };
            fill(std::array{corner(from, -beyond, 1), corner(to, beyond, 1), corner(to, beyond, -1),
                            corner(from, -beyond, -1)},
                 number);
        }
    }
}

} // namespace hitlab
