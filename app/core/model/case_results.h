#pragma once

// What a run leaves behind, in the form that is compared.

#include "core/assignments/model.h"

namespace hitlab {

// A filled shape that covers the whole window becomes its background, and a picture file becomes a
// box of its average colour.
Sketch sketch_of(const Record& record);
CaseResults results_of(const Record& record);

const Asked* open_question_of(const Record& record); // null unless it ends by waiting at one
bool is_typed(const Asked& question);

} // namespace hitlab
