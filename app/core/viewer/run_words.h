#pragma once

// What a program's run did, in words.

#include "core/viewer/playback.h"

namespace hitlab {

std::string name_of_shape(const Shape& shape);  // "circle", "turtle"
std::string shape_in_words(const Shape& shape); // "a circle at (0, 0), radius 40"
std::string step_in_words(const Event& step, const std::optional<Opened>& window);
std::string origin_in_words(const DrawnShape& standing); // "Line 7 drew a circle at ..."
std::string calls_in_words(const Event& event);          // "Called from line 12, from line 20."
std::string distance_in_words(const Distance& distance); // "12.5 outside the circle of line 7"
std::string length_in_figures(const Distance& distance); // a tiny one is not rounded to 0

} // namespace hitlab
