#pragma once

// What a program's run did, in sentences for the window.

#include "core/viewer/playback.h"

namespace hitlab {

std::string step_in_words(const Event& step, const std::optional<Opened>& window);
std::string origin_in_words(const StandingShape& standing); // "Line 7 drew a circle at ..."
std::string calls_in_words(const Event& event);             // "Called from line 12, from line 20."
std::string distance_in_words(const Distance& distance);    // "12.5 outside the circle of line 7"
std::string length_in_figures(const Distance& distance);    // never 0 for one that is not

} // namespace hitlab
