#pragma once

#include "core/model/ink_map.h"

namespace hitlab {

// A piece of one row of samples.
struct Patch {
    int row = 0;
    int from = 0;
    int to = 0;          // past its end
    SampledInk ink;      // that lies there
    SampledInk in_place; // what the other picture has there

    int size() const { return to - from; }
};

// Where `one` has a colour that `other` has nowhere near. `reach` and `area` are in pixels.
std::vector<Patch> unmatched_in(const InkMap& one, const InkMap& other, double reach, Box area);

} // namespace hitlab
