#pragma once

// For the search for a cause: the numbers and the words that the model has and a program lacks.

#include "core/model/picture_difference.h"

namespace hitlab {

// `traced` is the program's run again, which tells the calls that led to each shape.
Leads picture_leads(const PictureDifference& difference, const Record& traced, const Sketch& own,
                    const Sketch& models);
Leads printing_leads(const CaseResults& own, const CaseResults& models);

} // namespace hitlab
