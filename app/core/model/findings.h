#pragma once

// What differs from the model, in words that go on from "With the input 5, ".

#include "core/model/picture_difference.h"
#include "kit/testing/finding.h"

namespace hitlab {

std::optional<Finding> picture_finding(const PictureDifference& difference, const Sketch& own,
                                       const Sketch& models);
std::optional<Finding> printing_finding(const CaseResults& own, const CaseResults& models,
                                        const Freedoms& free);

} // namespace hitlab
