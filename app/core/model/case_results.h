#pragma once

// What a run leaves behind, in the form that is compared.

#include "core/assignments/model.h"

namespace hitlab {

// A filled shape that covers the whole window becomes its background, and a picture file becomes a
// box of its average colour.
Sketch sketch_of(const Record& record);
CaseResults results_of(const Record& record);

} // namespace hitlab
