#pragma once

// Results in words. `typed` is every answer that a person must give to see the same thing.

#include "klunk/testing/faults.h"

namespace hitlab::klunk {

TestResult not_passed(const Test& test, TestStatus status, std::string why);
TestResult result_of_trouble(const Record& record, const std::vector<std::string>& typed);
TestResult result_from(const Test& test, const Fault& fault, const std::vector<std::string>& typed);

} // namespace hitlab::klunk
