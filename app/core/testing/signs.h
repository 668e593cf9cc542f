#pragma once

// A library serves many exercises, so it alone does not tell which one a program was written for.

#include "core/testing/testing.h"

namespace hitlab {

// Whether it seems to be written for program.game. `first` is a run with few or no replies. If that
// one hit a limit, the program is not run again.
bool shows_a_sign(const Program& program, Subject& subject, const Record& first);

// Where the tests would fail a program that shows no sign, one row says that in their place.
void allow_for_another_exercise(TestReport& report, const Program& program, Subject& subject,
                                const Record& first);

} // namespace hitlab
