#pragma once

#include "core/text/input_line.h"

#include <algorithm>
#include <cmath>

namespace hitlab {

// The run's clock. It follows real time, but picks up from wherever a file or an undo left the run.
class RunClock {
public:
    void resume(double run_seconds, double real_seconds) { ahead_ = run_seconds - real_seconds; }

    Times read(double last_input, double real_seconds) const
    {
        const double hundredths = std::floor((real_seconds + ahead_) * 100);
        return {last_input, std::max(last_input, hundredths / 100)};
    }

private:
    double ahead_ = 0;
};

} // namespace hitlab
