#pragma once

// Text for spreadsheets and for the students' own programs.

#include "core/studies/cases.h"
#include "core/studies/outcome_map.h"
#include "kit/testing/assignment.h"

#include <iosfwd>

namespace hitlab {

enum class Columns { outcome, with_right_outcome };

std::string csv_text(std::string_view text); // as a field that no spreadsheet takes for a formula
std::string history_csv(const Scenario& scenario);
std::string cases_csv(std::span<const BoundaryCase> cases);
void write_map_csv(std::ostream& out, const OutcomeMap& map, Columns columns);
std::string board_as_list(const Table& board, Language language);

} // namespace hitlab
