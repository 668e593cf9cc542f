#pragma once

// Test reports in words. They are safe to print at a terminal.

#include "core/testing/testing.h"

namespace hitlab {

enum class Rows { all, failed_or_unclear };

std::string one_after_another(const std::string& first, const std::string& second); // or just one

std::string_view status_name(TestStatus status);
std::string summary_of(const TestReport& report);        // "4 passed, 1 failed."
std::string warning_of(const TestReport& report);        // empty unless its numbers were changed
std::string looks_like_sentence(const Mistake& mistake); // "This looks like: ..."
std::string next_task_in(const TestReport& report); // a sentence, if the first red is not there yet
std::vector<std::string> sentences_about(const TestResult& result); // with its notes
std::vector<std::string> inputs_in_words(const TestReport& report, const TestResult& result);
std::string result_text(const TestResult& result); // with its title, indented
std::string report_text(const TestReport& report, Rows rows);

// Whether a proved cause comes with its changed line, which gives the answer away. An assignment
// file may forbid that.
enum class NewLines { hidden, shown };

NewLines as_allowed(NewLines new_lines, const TestReport& report);
std::string change_in_words(const TestCause& cause, NewLines new_lines); // empty if it is hidden

const TestCause* cause_of(const TestReport& report, const TestResult& result); // or null
// The line, the hint and perhaps the change. None if it has no cause.
std::vector<std::string> sentences_about_the_cause(const TestReport& report,
                                                   const TestResult& result, NewLines new_lines);
std::string causes_text(const TestReport& report, NewLines new_lines); // empty if it has none

} // namespace hitlab
