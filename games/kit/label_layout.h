#pragma once

#include "kit/geometry.h"

#include <optional>
#include <vector>

namespace hitlab {

// Finds places for labels so that none touches another, covers what matters or leaves the bounds.
class LabelLayout {
public:
    LabelLayout(Box bounds, double gap) : bounds_(bounds), gap_(gap) {}

    void keep_clear(Box box) { taken_.push_back(box); }
    std::optional<Box> place(Point anchor, Point size);

private:
    bool is_free(Box box) const;

    Box bounds_;
    double gap_; // between a label and its anchor
    std::vector<Box> taken_;
};

} // namespace hitlab
