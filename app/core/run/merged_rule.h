#pragma once

// A wrong function and the right one as one listing, in which what they share stands once.

#include "core/run/rule_line.h"

namespace hitlab {

enum class Version { both, wrong, right };

struct MergedLine {
    RuleLine line; // the wrong function's, if both have it
    Version version = Version::both;
};

// A wrong line is followed by its right one. Whole names and operators are marked as differing,
// and punctuation never is.
std::vector<MergedLine> merged(const RuleLines& wrong, const RuleLines& right);

} // namespace hitlab
