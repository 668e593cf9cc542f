#pragma once

// Finds the part of the window that must be painted again. Without a graphics card, painting pixels
// is most of a frame's cost, and a clock that ticks changes very few of them.

#include <imgui.h>

#include <cstddef>
#include <vector>

namespace hitlab::gui {

// What one of ImGui's draw commands painted.
struct Patch {
    std::size_t fingerprint = 0;
    ImVec4 bounds; // left, top, right and bottom, in whole pixels
};

std::vector<Patch> patches_of(const ImDrawData& frame, ImU32 background);

// It holds every pixel that differs between two frames. It is empty if they are the same.
ImVec4 changed_area(const std::vector<Patch>& before, const std::vector<Patch>& now);

bool is_empty(ImVec4 area);
void clip_to(ImDrawData& frame, ImVec4 area);

} // namespace hitlab::gui
