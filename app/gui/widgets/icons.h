#pragma once

// The fonts lack these shapes, so they are drawn.

#include <imgui.h>

namespace hitlab::gui {

enum class Icon { first, back, play, pause, forward, last, down, undo, redo, tick, cross };

void draw_icon(Icon icon, ImVec2 centre, float size, ImU32 colour);

} // namespace hitlab::gui
