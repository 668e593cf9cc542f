#pragma once

#include "core/viewer/console_text.h"
#include "core/viewer/drawing.h"

namespace hitlab {

// What `hitlab run --json` prints, on one line.
std::string run_as_json(const Program& program, const RunState& state, const StillPicture& picture,
                        const ConsoleText& console);

} // namespace hitlab
