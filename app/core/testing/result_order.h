#pragma once

// A tester reports each result as soon as it is decided, so they may come in any order.

#include "core/testing/testing.h"

namespace hitlab {

void add_result(TestReport& report, TestResult result); // at its place in the assignment's order
const TestResult* result_for(const TestReport& report, const Test& test); // null until it has come

} // namespace hitlab
