#pragma once

#include "kit/canvas.h"

#include <imgui.h>

namespace hitlab::gui {

// A square of the screen for a Canvas to draw on, in the current theme.
Surface surface_at(ImVec2 corner, float size, ImDrawList* list = ImGui::GetWindowDrawList());
Surface inset_at(ImVec2 corner, float size); // for a magnifier, whose words keep their size

} // namespace hitlab::gui
