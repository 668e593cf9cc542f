// The part of widgets.h that arranges other widgets.

#include "gui/widgets/widgets.h"

#include <implot.h>

#include <algorithm>

namespace hitlab::gui {

void same_line_right(float width)
{
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

void same_line_if_it_fits(float width)
{
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) {
        ImGui::NewLine();
    }
}

void begin_region(const char* name, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags)
{
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::BeginChild(name, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)},
                      ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding, flags);
    ImGui::PopStyleVar();
}

void end_region()
{
    ImGui::EndChild();
}

bool begin_dialog(const char* title, Point size)
{
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(
        {std::min(px(size.x), display.x - px(16)), std::min(px(size.y), display.y - px(16))});
    return ImGui::BeginPopupModal(title, nullptr,
                                  ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                                      ImGuiWindowFlags_NoSavedSettings);
}

bool begin_plot(ImVec2 size, int flags)
{
    return ImPlot::BeginPlot("##plot", size, flags | ImPlotFlags_CanvasOnly | ImPlotFlags_NoFrame);
}

Card::Card(Ink tint)
{
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour(tint, 0.09));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(7));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    ImGui::BeginChild("card", {0, 0},
                      ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding |
                          ImGuiChildFlags_AutoResizeY);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
}

Card::~Card()
{
    ImGui::EndChild();
}

} // namespace hitlab::gui
