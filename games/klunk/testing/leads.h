#pragma once

// For the search for a red's cause.

#include "klunk/testing/walk.h"

namespace hitlab::klunk {

// A route that nearly reaches an edge goes on to it, since a changed step may take more moves.
TestIds tests_failed_on(Route route, Subject& subject, const Controls& controls);

Leads leads_of(const Test& test, const SeenDesign& design, const Terms& terms);

} // namespace hitlab::klunk
