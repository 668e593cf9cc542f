#pragma once

// Hitlab gives marks only where an assignment file has [points].

#include "core/testing/testing.h"

namespace hitlab {

bool has_points(const TestReport& report);
double points_for(const TestReport& report, const Test& test); // if it passes
double most_points(const TestReport& report);
std::optional<double> points_earned(const TestReport& report); // none while a test is unclear

} // namespace hitlab
