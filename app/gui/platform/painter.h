#pragma once

#include "gui/platform/repainting.h"

struct GLFWwindow;

namespace hitlab::gui {

// Paints frames with the current OpenGL context, and no more of each than it must.
class FramePainter {
public:
    // Gives false if the frame is on screen already.
    bool show(GLFWwindow* window, ImDrawData& frame, ImU32 background);
    void forget() { shown_.clear(); } // when the system has lost what was on screen

private:
    std::vector<Patch> shown_;
};

} // namespace hitlab::gui
