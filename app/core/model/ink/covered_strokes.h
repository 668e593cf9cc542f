#pragma once

// Where two strokes cross or touch, only their order decides which one shows.

#include "core/model/ink/unmatched_ink.h"

namespace hitlab {

class CoveredStrokes {
public:
    CoveredStrokes(const InkMap& map, double reach) : map_(map), reach_(reach) {} // in pixels

    // Whether the map has that patch's stroke too, under another. It must show elsewhere.
    bool explain(const InkPatch& patch);

private:
    void find_those_that_show();
    bool has_one_at(Point pixel, Rgb colour) const;

    const InkMap& map_;
    double reach_;
    std::optional<std::vector<const Figure*>> strokes_; // found when they are first needed
    int failures_ = 0;
};

} // namespace hitlab
