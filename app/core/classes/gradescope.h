#pragma once

#include "core/classes/hand_in_testing.h"
#include "core/testing/report_text.h"

namespace hitlab {

// Gradescope's results.json. It is safe to print at a terminal.
std::string gradescope_json(const TestedHandIn& tested, NewLines new_lines);

} // namespace hitlab
