// The columns of a game's page. A program's page borrows the first two.

#include "gui/panels/panels.h"
#include "gui/state/layout.h"
#include "gui/widgets/widgets.h"

#include <algorithm>
#include <cmath>

namespace hitlab::gui {
namespace {

void draw_divider()
{
    ImGui::SameLine(0, 0);
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddLine({top.x - 1, top.y}, {top.x - 1, ImGui::GetWindowHeight()},
                                        look().palette.line);
}

// Round the canvas, not under it: without a graphics card, painting pixels is most of a frame's
// cost.
void paint_backdrop(const Workbench& bench, ImVec2 first, ImVec2 last)
{
    const ImVec2 from(static_cast<float>(bench.frame.canvas_corner.x),
                      static_cast<float>(bench.frame.canvas_corner.y));
    const auto size = static_cast<float>(bench.frame.canvas_size);
    const ImVec2 to(from.x + size, from.y + size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(first, {last.x, from.y}, look().palette.backdrop);
    list.AddRectFilled({first.x, from.y}, {from.x, to.y}, look().palette.backdrop);
    list.AddRectFilled({to.x, from.y}, {last.x, to.y}, look().palette.backdrop);
    list.AddRectFilled({first.x, to.y}, last, look().palette.backdrop);
}

void draw_stage_column(Workbench& bench, const GameLayout& layout, float height)
{
    const bool presenting = bench.mode == Mode::presenter;
    const float size = px(layout.canvas_size);
    const float padding = px(stage_padding);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    begin_region("stage", {size + 2 * padding, height},
                 {padding, presenting ? std::floor((height - size) / 2) : px(6)}, no_scrolling);
    if (presenting) {
        draw_canvas(bench, size);
    } else {
        draw_stage(bench, size);
    }
    if (layout.verdict_under_canvas) {
        ImGui::Separator();
        gap(4);
        draw_verdict(bench, px(layout.verdict_height));
    } else if (!presenting && !bench.session().is_asking() && !bench.view().finished &&
               ImGui::GetContentRegionAvail().y > px(44)) {
        gap(2);
        text(bench.game().how_to_play, Ink::faint);
    }
    end_region();
    end_stage_column(bench, corner);
}

} // namespace

void draw_controls_column(Workbench& bench, ImVec2 size, const std::function<void()>& draw)
{
    const float grip = px(5);
    begin_region("controls", {size.x - grip, size.y}, {px(14), px(8)});
    draw();
    end_region();

    ImGui::SameLine(0, 0);
    ImGui::InvisibleButton("splitter", {grip, size.y});
    name_widget("splitter");
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        bench.preferences.controls_width =
            std::clamp(ImGui::GetMousePos().x / look().appearance.scale, controls_width_limits.from,
                       controls_width_limits.to);
    }
    draw_divider();
}

void end_stage_column(const Workbench& bench, ImVec2 corner)
{
    paint_backdrop(bench, corner, ImGui::GetItemRectMax());
    draw_divider();
}

void draw_game_page(Workbench& bench)
{
    const GameLayout layout =
        layout_for(window_in_points(), bench.mode, bench.preferences.controls_width);
    const float height = std::max(1.0F, ImGui::GetContentRegionAvail().y);
    if (layout.controls_width > 0) {
        draw_controls_column(bench, {px(layout.controls_width), height}, [&] {
            section("Play");
            draw_play_controls(bench);
            draw_settings(bench);
        });
    }
    draw_stage_column(bench, layout, height);
    draw_side_column(bench, layout, {ImGui::GetContentRegionAvail().x, height});
}

} // namespace hitlab::gui
