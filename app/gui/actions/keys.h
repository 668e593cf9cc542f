#pragma once

#include "gui/state/workbench.h"

#include <imgui.h>

namespace hitlab::gui {

void handle_keys(Workbench& bench);      // all of them
void handle_game_keys(Workbench& bench); // only those that play

std::optional<std::size_t> action_of_the_arrow(const Game& game, ImGuiKey key);
void nudge_the_aim(const Game& game, Input& aim); // by this frame's arrow keys

} // namespace hitlab::gui
