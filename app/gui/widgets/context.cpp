#include "gui/widgets/context.h"

#include <imgui_internal.h>
#include <implot.h>

namespace hitlab::gui {

Context::Context()
    : outer_imgui_(ImGui::GetCurrentContext()), outer_plot_(ImPlot::GetCurrentContext())
{
    ImGui::SetCurrentContext(ImGui::CreateContext());
    ImPlot::SetCurrentContext(ImPlot::CreateContext());

    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &look_;
    io.IniFilename = nullptr; // or it would leave a file wherever Hitlab is started
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.ConfigInputTextCursorBlink = false; // blinking would keep an idle window drawing
    ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = ImGuiKey_None; // there is one window
    ImGui::GetCurrentContext()->ConfigNavWindowingKeyPrev = ImGuiKey_None;
    ImPlot::GetInputMap().Fit = ImGuiMouseButton_Middle; // a double click is two tries on the map

    load_fonts();
    apply_appearance({});
}

Context::~Context()
{
    ImPlot::DestroyContext();
    ImGui::DestroyContext();
    ImGui::SetCurrentContext(outer_imgui_);
    ImPlot::SetCurrentContext(outer_plot_);
}

} // namespace hitlab::gui
