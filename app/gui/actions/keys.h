#pragma once

#include "gui/state/workbench.h"

namespace hitlab::gui {

void handle_keys(Workbench& bench);      // all of them
void handle_game_keys(Workbench& bench); // only those that play

} // namespace hitlab::gui
