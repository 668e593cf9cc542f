#pragma once

#include "gui/widgets/look.h"

struct ImPlotContext;

namespace hitlab::gui {

// Dear ImGui and ImPlot, set up for Hitlab. It is the current context for as long as it lives.
class Context {
public:
    Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

private:
    Look look_;
    ImGuiContext* outer_imgui_;
    ImPlotContext* outer_plot_;
};

} // namespace hitlab::gui
