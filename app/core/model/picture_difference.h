#pragma once

// How a program's picture differs from the model's, to a pixel and a half.

#include "core/model/ink/unmatched_ink.h"
#include "core/model/unmatched_texts.h"

namespace hitlab {

struct PictureDifference {
    Placing placing; // the one with the fewest differences
    Colours colours = Colours::matter;
    bool has_another_background = false;
    // In the model's window. A patch's `ink` is the model's if it is missing, and else the
    // program's.
    std::vector<InkPatch> missing;
    std::vector<InkPatch> extra;
    std::vector<PlacedText> missing_texts;
    std::vector<PlacedText> extra_texts;

    bool is_none() const { return amount() == 0; }
    std::size_t amount() const;
};

// To tell only whether two pictures differ, it is far quicker to stop at the first difference.
enum class Detail { all, first_difference };

// A sketch with no window counts as an empty one.
PictureDifference picture_difference(const Sketch& own, const Sketch& models, const Freedoms& free,
                                     Detail detail = Detail::all);

} // namespace hitlab
