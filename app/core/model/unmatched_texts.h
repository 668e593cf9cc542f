#pragma once

// Texts are compared by their words and, loosely, their places. Fonts and colours are free.

#include "core/model/ink/ink_map.h"
#include "core/model/wording.h"

namespace hitlab {

struct PlacedText {
    std::size_t shape = 0; // its index in the sketch
    std::string words;
    Box box; // in the model's pixels
};

// Those that can be seen, and have something to compare. `map` must be in colour.
std::vector<PlacedText> texts_of(const Sketch& sketch, const Placing& placing, const InkMap& map,
                                 Wording wording);

// Those of `texts` whose words stand nowhere near in `others`, in one piece or in several.
std::vector<PlacedText> unmatched_among(std::span<const PlacedText> texts,
                                        std::span<const PlacedText> others, Wording wording);

bool stand_near(const PlacedText& one, const PlacedText& other);

} // namespace hitlab
