#pragma once

// Paints numbers, with hard edges. Its places are in pixels, and its rows and columns in samples.

#include "kit/geometry.h"

#include <cstdint>
#include <span>
#include <vector>

namespace hitlab {

enum class PenEnds { flat, round, square };

class SampleGrid {
public:
    explicit SampleGrid(Box area); // all zero

    void fill(std::span<const Point> outline, std::uint32_t number); // by the even-odd rule
    void stroke(std::span<const Point> path, double width, PenEnds ends, std::uint32_t number);

    std::span<const std::uint32_t> row(int y) const; // from `left`; all zero if it is outside

    const int left;
    const int top;
    const int right; // these two are past the end
    const int bottom;

private:
    void fill_disc(Point centre, double radius, std::uint32_t number);
    void fill_row(int y, double from, double to, std::uint32_t number);

    std::vector<std::uint32_t> samples_;         // with one more row, which stays zero
    std::vector<std::vector<double>> crossings_; // of each row, while an outline is filled
};

} // namespace hitlab
