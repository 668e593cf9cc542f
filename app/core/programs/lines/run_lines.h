#pragma once

// The lines that `hitlab run` reads while its program is not asking for typed text.

#include "kit/testing/record.h"

namespace hitlab {

struct RunLine {
    std::vector<PlayerInput> inputs; // a click is also its release, and a key its lift
    double seconds_to_wait = 0;
};

// `click X Y`, `key NAME`, `type TEXT`, `wait SECONDS` or an empty line. Throws BadInput.
RunLine parse_run_line(std::string_view line, const std::optional<Opened>& window);

// Lines that would give those inputs again. Throws BadInput for one that no line can give.
std::vector<std::string> lines_for(std::span<const PlayerInput> inputs,
                                   const std::optional<Opened>& window);

} // namespace hitlab
