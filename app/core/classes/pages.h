#pragma once

// The pages of a class's report. Each is one file, with its pictures inside and no script.

#include "core/classes/hand_in_testing.h"
#include "core/testing/report_text.h"

namespace hitlab {

// A PNG file of a program's picture, with what its game draws over it.
using PaintExhibit = std::function<std::string(const StillPicture&, const Review&)>;

std::string whole_page(const std::string& title, const std::string& body);
std::string status_badge(TestStatus status);

// A result that needs a look: its picture, its input, and the line to change.
std::string fault_html(const TestedHandIn& tested, const TestResult& result, NewLines new_lines,
                       const PaintExhibit& paint);

// `faults` has that for each of those results, by its test's id.
std::string student_page(const std::string& student, const TestedHandIn& tested,
                         const std::map<std::string_view, std::string>& faults);

} // namespace hitlab
