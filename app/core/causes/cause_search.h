#pragma once

// Finds the line to change for each test that a program fails. In the order of the work:
//
//     red_trail      which lines the failing input ran, and so which of core/changes to try first
//     screener       which changes mend that input, and spoil no other
//     retest         the tests of such a change: with few runs first, and then in full
//     dodges         whether it passes only by dodging the test
//     red_trail      where no change works, the line that made the value or chose the way

#include "core/testing/testing.h"

namespace hitlab {

using TakeCause = std::function<void(const Test& test, const TestCause& cause)>;

// Each cause is handed over as soon as it is known. `report` is that of this program. Its work is
// counted in runs, so it finds the same on every machine. Throws Cancelled.
void find_causes(const Program& program, const TestReport& report, const CancelFlag& cancel,
                 const TakeCause& take);

Causes causes_of(const Program& program, const TestReport& report, const CancelFlag& cancel);

} // namespace hitlab
