#include "gui/widgets/icons.h"

#include <initializer_list>

namespace hitlab::gui {

void draw_icon(Icon icon, ImVec2 centre, float size, ImU32 colour)
{
    // Shapes are given from -1 to 1, pointing right. Their mirror images point left.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool mirrored = icon == Icon::first || icon == Icon::back || icon == Icon::undo;
    const auto at = [&](ImVec2 unit) {
        return ImVec2(centre.x + (mirrored ? -unit.x : unit.x) * size / 2,
                      centre.y + unit.y * size / 2);
    };
    const auto stroke = [&](std::initializer_list<ImVec2> points) {
        for (const ImVec2 point : points) {
            list.PathLineTo(at(point));
        }
        list.PathStroke(colour, 0, size / 7);
    };

    switch (icon) {
    case Icon::first:
    case Icon::last:
        stroke({{-0.7F, -0.8F}, {0.1F, 0}, {-0.7F, 0.8F}});
        stroke({{0.65F, -0.85F}, {0.65F, 0.85F}});
        break;
    case Icon::back:
    case Icon::forward:
        stroke({{-0.4F, -0.8F}, {0.4F, 0}, {-0.4F, 0.8F}});
        break;
    case Icon::down:
        stroke({{-0.8F, -0.4F}, {0, 0.4F}, {0.8F, -0.4F}});
        break;
    case Icon::play:
        list.AddTriangleFilled(at({-0.65F, -0.95F}), at({0.9F, 0}), at({-0.65F, 0.95F}), colour);
        break;
    case Icon::pause:
        list.AddRectFilled(at({-0.7F, -0.85F}), at({-0.2F, 0.85F}), colour);
        list.AddRectFilled(at({0.2F, -0.85F}), at({0.7F, 0.85F}), colour);
        break;
    case Icon::undo:
    case Icon::redo:
        stroke({{0.3F, -1}, {0.9F, -0.4F}, {0.3F, 0.2F}});
        stroke({{0.9F, -0.4F},
                {-0.3F, -0.4F},
                {-0.75F, -0.2F},
                {-0.95F, 0.25F},
                {-0.75F, 0.7F},
                {-0.3F, 0.9F},
                {0.2F, 0.9F}});
        break;
    case Icon::tick:
        stroke({{-0.9F, 0.05F}, {-0.3F, 0.7F}, {0.9F, -0.7F}});
        break;
    case Icon::cross:
        stroke({{-0.7F, -0.7F}, {0.7F, 0.7F}});
        stroke({{-0.7F, 0.7F}, {0.7F, -0.7F}});
        break;
    }
}

} // namespace hitlab::gui
