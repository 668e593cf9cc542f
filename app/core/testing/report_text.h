#pragma once

// Test reports for people, scripts and spreadsheets. All three are safe to print at a terminal.

#include "core/testing/testing.h"

namespace hitlab {

enum class Rows { all, failed_or_unclear };

std::string_view status_name(TestStatus status);
std::string summary_of(const TestReport& report);        // "4 passed, 1 failed."
std::string looks_like_sentence(const Mistake& mistake); // "This looks like: ..."
std::string next_task_in(const TestReport& report); // a sentence, if the first red is not there yet
std::string result_text(const TestResult& result);  // with its title, indented
std::string report_text(const TestReport& report, Rows rows);

// Whether a proved cause comes with its changed line, which gives the answer away.
enum class NewLines { hidden, shown };

std::string causes_text(const TestReport& report, NewLines new_lines); // empty if it has none

std::string report_json(const TestReport& report, NewLines new_lines); // one line

// `tests` are the ids of the columns. One that a program's game lacks is left empty.
std::string report_csv_header(std::span<const std::string_view> tests);
std::string report_csv_row(const TestReport& report, std::span<const std::string_view> tests);
std::string causes_csv_field(const TestReport& report, NewLines new_lines);

} // namespace hitlab
