// The part of widgets.h that arranges other widgets.

#include "gui/widgets/widgets.h"

#include <implot.h>

#include <algorithm>
#include <cmath>

namespace hitlab::gui {

void align_right(float width)
{
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

void same_line_right(float width)
{
    ImGui::SameLine();
    align_right(width);
}

void same_line_if_it_fits(float width)
{
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) {
        ImGui::NewLine();
    }
}

std::optional<std::size_t> tab_bar(std::span<const char* const> titles,
                                   std::optional<std::size_t> open)
{
    float spare = ImGui::GetContentRegionAvail().x;
    for (const char* title : titles) {
        spare -= size_of(title).x;
    }
    const float padding =
        std::floor(std::clamp(spare / static_cast<float>(2 * titles.size()), px(3), px(14)));
    std::optional<std::size_t> clicked;
    for (std::size_t index = 0; index < titles.size(); ++index) {
        if (ImGui::GetContentRegionAvail().x < size_of(titles[index]).x + 2 * padding) {
            ImGui::NewLine();
        }
        clicked = tab(titles[index], index == open, padding) ? index : clicked;
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    ImGui::Separator();
    return clicked;
}

void draw_rows_in_view(std::size_t count, const std::function<void(std::size_t)>& draw_row,
                       float height)
{
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            draw_row(static_cast<std::size_t>(row));
        }
    }
}

void draw_border(ImVec2 first, ImVec2 last, ImU32 ink)
{
    ImGui::GetWindowDrawList()->AddRect({first.x - 1, first.y - 1}, {last.x + 1, last.y + 1}, ink);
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
