#pragma once

// What the game adds to the picture of a program that a person plays.

#include "klunk/testing/walk.h"

namespace hitlab::klunk {

Script script_that_shows(Subject& subject, const Controls& controls, Route route);

Review review_of_the_picture(const Record& picture, const Terms& terms); // with no verdict
Review review_of_the_play(Subject& subject, const Controls& controls, const SeenDesign& design,
                          const PlaySoFar& play);

} // namespace hitlab::klunk
