#include "core/model/ink/ink_map.h"

#include "core/model/ink/sample_grid.h"
#include "core/viewer/drawing.h"

namespace hitlab {
namespace {

constexpr std::uint32_t paper_bit = 1;
constexpr std::uint32_t fill_bit = 2;
constexpr std::uint32_t edge_bit = 4;

Box area_with_ink(std::span<const Figure> figures, Box visible)
{
    std::optional<Box> area;
    for (const Figure& figure : figures) {
        const Box wider = widened(bounds_of_points(figure.outline), figure.width + 2);
        area = union_of(area.value_or(wider), wider);
    }
    return intersection_of(area.value_or(Box{}), visible);
}

PenEnds pen_ends_of(const Shape& shape)
{
    if (shape.form == Form::rectangle) {
        return PenEnds::square;
    }
    return shape.form == Form::line && !shape.style.is_round ? PenEnds::flat : PenEnds::round;
}

// The grid holds indexes into the inks, whose looks are still their colours.
std::vector<SampledInk> paint_figures(const Sketch& sketch, std::span<const Figure> figures,
                                      Colours colours, SampleGrid& grid)
{
    const Rgb background = background_of(sketch);
    std::vector<SampledInk> inks{{.look = background, .is_paper = true}};
    const auto new_ink = [&](const Figure& figure, Rgb colour, double width) {
        inks.push_back(
            {colour, figure.shape, figure.slack, width, look_the_same(colour, background)});
        return static_cast<std::uint32_t>(inks.size() - 1);
    };
    for (const Figure& figure : figures) {
        if (figure.fill) {
            grid.fill(figure.outline, new_ink(figure, *figure.fill, 0));
            const Box box = bounds_of_points(figure.outline);
            inks.back().area = (box.right - box.left) * (box.top - box.bottom);
        }
        if (figure.pen) {
            const bool keeps_its_width = // one that rubs out must still cover what it hides
                colours == Colours::matter || look_the_same(*figure.pen, background);
            const double width = keeps_its_width ? figure.width : 1;
            grid.stroke(figure.outline, width, pen_ends_of(sketch.shapes[figure.shape].shape),
                        new_ink(figure, *figure.pen, width));
        }
    }
    return inks;
}

// A fill in the paper's colour would show in any other, so it may count as paper or as a fill.
std::uint32_t bits_away_from_an_edge(const SampledInk& ink)
{
    if (ink.pen_width > 0) {
        return ink.is_paper ? paper_bit : fill_bit | edge_bit;
    }
    return (ink.is_paper ? paper_bit : 0) | (ink.shape != no_shape ? fill_bit : 0);
}

// The second half of the result is for the same inks at an edge.
std::vector<SampledInk> without_colours(const std::vector<SampledInk>& inks)
{
    std::vector<SampledInk> both = inks;
    for (SampledInk& ink : both) {
        ink.look = bits_away_from_an_edge(ink);
        ink.pen_width = 0;
    }
    for (const SampledInk& ink : inks) {
        both.push_back({edge_bit, ink.shape, ink.slack});
    }
    return both;
}

// Both sides of an edge belong to the ink that lies on top, which has the higher index.
std::vector<std::uint32_t> with_its_edges(const SampleGrid& grid, int y,
                                          const std::vector<SampledInk>& inks)
{
    const std::span<const std::uint32_t> row = grid.row(y);
    const std::span<const std::uint32_t> above = grid.row(y - 1);
    const std::span<const std::uint32_t> below = grid.row(y + 1);
    std::vector<std::uint32_t> marked(row.begin(), row.end());
    for (std::size_t x = 1; x + 1 < row.size(); ++x) {
        for (const std::uint32_t neighbour : {row[x - 1], row[x + 1], above[x], below[x]}) {
            if (neighbour != row[x] && !look_the_same(inks[neighbour].look, inks[row[x]].look)) {
                marked[x] = std::max(marked[x], std::max(row[x], neighbour) +
                                                    static_cast<std::uint32_t>(inks.size()));
            }
        }
    }
    return marked;
}

std::vector<InkMap::Stretch> stretches_of(std::span<const std::uint32_t> row, int left)
{
    std::vector<InkMap::Stretch> stretches(1);
    int x = left;
    for (const std::uint32_t ink : row) {
        if (ink != stretches.back().ink) {
            stretches.push_back({x, ink});
        }
        ++x;
    }
    stretches.push_back({x, 0});
    return stretches;
}

} // namespace

InkMap::InkMap(const Sketch& sketch, std::span<const Figure> figures, Box visible, Colours colours)
    : colours_(colours)
{
    SampleGrid grid(area_with_ink(figures, visible));
    inks_ = paint_figures(sketch, figures, colours, grid);
    std::ranges::copy_if(figures, std::back_inserter(strokes_),
                         [](const Figure& figure) { return figure.pen.has_value(); });
    first_row_ = grid.top;
    for (int y = grid.top; y < grid.bottom; ++y) {
        rows_.push_back(colours == Colours::matter
                            ? stretches_of(grid.row(y), grid.left)
                            : stretches_of(with_its_edges(grid, y, inks_), grid.left));
    }
    if (colours == Colours::are_free) {
        inks_ = without_colours(inks_);
    }
}

std::span<const InkMap::Stretch> InkMap::row(int y) const
{
    static const std::vector<Stretch> bare(1);
    return y >= first_row() && y < end_row() ? rows_[static_cast<std::size_t>(y - first_row_)]
                                             : bare;
}

std::span<const InkMap::Stretch> InkMap::row_from(int x, int y) const
{
    const std::span<const Stretch> all = row(y);
    return {std::ranges::upper_bound(all, x, {}, &Stretch::from) - 1, all.end()};
}

const SampledInk& InkMap::at_pixel(Point pixel) const
{
    const auto sample = [](double place) {
        return static_cast<int>(std::clamp(place, -1e6, 1e6) * samples_in_a_pixel);
    };
    return at(sample(pixel.x), sample(pixel.y));
}

bool InkMap::are_alike(const SampledInk& one, const SampledInk& other) const
{
    return colours_ == Colours::matter ? look_the_same(one.look, other.look)
                                       : (one.look & other.look) != 0;
}

std::map<std::size_t, int> InkMap::samples_of_each_stroke() const
{
    std::map<std::size_t, int> samples;
    for (const std::vector<Stretch>& each_row : rows_) {
        for (std::size_t index = 1; index + 1 < each_row.size(); ++index) {
            if (const SampledInk& top = ink(each_row[index]); top.pen_width > 0) {
                samples[top.shape] += each_row[index + 1].from - each_row[index].from;
            }
        }
    }
    return samples;
}

std::vector<bool> InkMap::shapes_that_show(std::size_t count) const
{
    std::vector<bool> shows(count);
    for (const std::vector<Stretch>& each_row : rows_) {
        for (const Stretch stretch : each_row) {
            if (const SampledInk& top = ink(stretch); !top.is_paper && top.shape != no_shape) {
                shows[top.shape] = true;
            }
        }
    }
    return shows;
}

Box inside_the_rim(Box window)
{
    return widened(window, -window_rim);
}

Rgb background_of(const Sketch& sketch)
{
    return StillPicture{sketch.window}.background();
}

bool look_the_same(Rgb one, Rgb other)
{
    constexpr int rounding = 3; // of 255
    const auto part = [](Rgb colour, unsigned shift) {
        return static_cast<int>(colour >> shift & 0xFFU);
    };
    return one == other || std::ranges::all_of(std::array{0U, 8U, 16U}, [&](unsigned shift) {
               return std::abs(part(one, shift) - part(other, shift)) <= rounding;
           });
}

// It is tried on a small copy of the window.
std::optional<Rgb> colour_over_the_whole(const Opened& window, const Shape& shape)
{
    const bool is_a_line = shape.form == Form::line;
    if (is_a_line ? shape.style.width < std::min(window.size.x, window.size.y) / 2
                  : shape.fill.empty() || shape.form == Form::text) {
        return std::nullopt;
    }
    constexpr double side = 100;
    const double scale = side / std::max(window.size.x, window.size.y);
    const Figure figure = figures_of({window, {{shape}}}, {window, scale}).front();
    const Box inside = inside_the_rim(all_pixels_of(window));
    const Box small{inside.left * scale, inside.bottom * scale, inside.right * scale,
                    inside.top * scale};
    const Box bounds = bounds_of_points(figure.outline);
    if (!is_a_line && (!contains(bounds, {small.left, small.bottom}) ||
                       !contains(bounds, {small.right, small.top}))) {
        return std::nullopt;
    }
    SampleGrid grid(small);
    if (is_a_line) {
        grid.stroke(figure.outline, figure.width * scale, pen_ends_of(shape), 1);
    } else {
        grid.fill(figure.outline, 1);
    }
    for (int y = grid.top; y < grid.bottom; ++y) {
        if (std::ranges::count(grid.row(y), 0U) > 0) {
            return std::nullopt;
        }
    }
    return is_a_line ? figure.pen : figure.fill;
}

} // namespace hitlab
