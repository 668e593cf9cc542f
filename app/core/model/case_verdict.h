#pragma once

// One run of a program, judged against one of the model's cases.

#include "core/model/picture_difference.h"
#include "kit/testing/finding.h"

namespace hitlab {

struct CaseVerdict {
    CaseVerdict(const Record& record, const ModelCase& one, const Freedoms& free, Detail detail);

    const std::optional<Finding>& of(const Test& test) const;
    bool is_right() const { return !running && !drawing && !printing; }

    CaseResults results;
    PictureDifference difference;
    // Whole sentences, which name the inputs.
    std::optional<Finding> running;
    std::optional<Finding> drawing;
    std::optional<Finding> printing;
};

} // namespace hitlab
