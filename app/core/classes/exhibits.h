#pragma once

// What a program shows on the inputs of one of its results.

#include "core/testing/testing.h"
#include "core/viewer/playback.h"

namespace hitlab {

struct Exhibit {
    std::shared_ptr<const StillPicture> picture; // it may have no window
    Review review;
    Layers layers; // the review's without their legend, which a cropped picture would cut
    std::vector<std::string> console; // its last lines
};

// By the id of each test that failed, or is unclear on some input. An ordinary play has the empty
// id.
using Exhibits = std::map<std::string_view, Exhibit>;

enum class Exhibited { nothing, faults, faults_or_a_play };

Exhibits exhibits_of(const TestReport& report, Tester& tester, Runner& runner, Exhibited what);

} // namespace hitlab
