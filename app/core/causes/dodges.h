#pragma once

// Tells a change that only dodges a test from one that mends the fault.

#include "core/causes/retest.h"

namespace hitlab {

// It moves the world to fit the fault, such as the target to fit a wrong condition.
bool moves_the_world(const TestReport& before, const TestReport& after);

// Something that the program said or erased is now never said or erased.
bool silences_a_line(const SmallChange& change, const WatchedProgram& before,
                     const WatchedProgram& after);

// One of the lines that the red's input ran is now reached by none of the inputs that were played.
// The runner is left with a traced copy of the source.
bool leaves_a_line_dead(const SmallChange& change, std::set<int> lines, const Program& changed,
                        Runner& runner, const WatchedProgram& after);

} // namespace hitlab
