#pragma once

#include "core/model/ink/ink_map.h"

namespace hitlab {

// A piece of one row of samples.
struct InkPatch {
    int row = 0;
    int from = 0;
    int to = 0;          // past its end
    SampledInk ink;      // that lies there
    SampledInk in_place; // what the other picture has there

    int size() const { return to - from; }
    InkPatch seen_from_the_other() const { return {row, from, to, in_place, ink}; }
    // The paper, or a fill that shows because a detail on it is missing, as a face without its eye.
    bool is_only_a_backdrop() const;
};

// Where `one` has a colour that `other` has nowhere near. `reach` and `area` are in pixels.
// It stops once it has found more than `enough` samples that are not only a backdrop.
std::vector<InkPatch> unmatched_in(const InkMap& one, const InkMap& other, double reach, Box area,
                                   std::size_t enough);

} // namespace hitlab
