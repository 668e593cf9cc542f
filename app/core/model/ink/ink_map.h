#pragma once

// Which ink lies on top at each place. It is sampled twice to a pixel each way, and nothing is
// blended, so a stroke looks the same however often it is drawn.

#include "core/model/ink/figures.h"

#include <climits>
#include <map>

namespace hitlab {

constexpr double samples_in_a_pixel = 2;
constexpr double window_rim = 3; // pixels that are not looked at: a backdrop's outline lies there
constexpr std::size_t no_shape = SIZE_MAX;

// Where colours are free, a place is paper, a fill, or the edge between two colours.
enum class Colours { matter, are_free };

struct SampledInk {
    std::uint32_t look = 0; // its colour; if those are free, bits for paper, fill and edge
    std::size_t shape = no_shape;
    double slack = 0;
    double pen_width = 0; // of a stroke
    bool is_paper = false;
    double area = 0; // of the box round a fill
};

class InkMap {
public:
    struct Stretch {
        int from = INT_MIN; // until the next begins
        std::uint32_t ink = 0;
    };

    InkMap(const Sketch& sketch, std::span<const Figure> figures, Box visible, Colours colours);

    int first_row() const { return first_row_; } // that has any ink
    int end_row() const { return first_row_ + static_cast<int>(rows_.size()); }
    std::span<const Stretch> row(int y) const;
    std::span<const Stretch> row_from(int x, int y) const; // the first one holds x
    const SampledInk& ink(Stretch stretch) const { return inks_[stretch.ink]; }
    const SampledInk& at(int x, int y) const { return ink(row_from(x, y).front()); }
    const SampledInk& at_pixel(Point pixel) const;
    bool are_alike(const SampledInk& one, const SampledInk& other) const;
    std::vector<bool> shapes_that_show(std::size_t count) const;
    std::span<const Figure> strokes() const { return strokes_; } // hidden or not
    std::map<std::size_t, int> samples_of_each_stroke() const;   // that show, by its shape

private:
    Colours colours_;
    std::vector<SampledInk> inks_; // the first is the paper
    std::vector<Figure> strokes_;
    int first_row_ = 0;
    std::vector<std::vector<Stretch>> rows_;
};

Box inside_the_rim(Box window);
Rgb background_of(const Sketch& sketch);
bool look_the_same(Rgb one, Rgb other); // but for how they were rounded
std::optional<Rgb> colour_over_the_whole(const Opened& window, const Shape& shape);

} // namespace hitlab
