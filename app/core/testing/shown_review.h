#pragma once

#include "kit/testing/assignment.h"

namespace hitlab {

// For an assignment that is Played::by_the_tester. Its `draw` draws the whole canvas, in the
// coordinates of its `round`.
Review review_of(const std::shared_ptr<const Showing>& showing, std::vector<Input> moves);

} // namespace hitlab
