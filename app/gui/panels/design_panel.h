#pragma once

// The parts of the Settings panel for a game whose settings are the student's own design.

#include "gui/state/workbench.h"

namespace hitlab::gui {

void draw_checks(Workbench& bench); // with the cautions, and the fixes for both
void draw_settings_as_code(Workbench& bench);

// Gives the fix that was just chosen, if any.
std::optional<std::vector<Change>> draw_checklist(std::span<const CheckResult> results,
                                                  std::span<const Advice> cautions);

} // namespace hitlab::gui
