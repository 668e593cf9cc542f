#pragma once

// Test reports for scripts and spreadsheets. They are safe to print at a terminal.

#include "core/testing/report_text.h"

namespace hitlab {

std::string report_json(const TestReport& report, NewLines new_lines); // one line

std::vector<std::string_view> ids_of_the_tests(std::span<const Game* const> games); // each once

// `tests` are the ids of the columns. One that a program's game lacks is left empty.
std::string report_csv_header(std::span<const std::string_view> tests);
std::string report_csv_row(const TestReport& report, std::span<const std::string_view> tests);
std::string causes_csv_field(const TestReport& report, NewLines new_lines);

} // namespace hitlab
