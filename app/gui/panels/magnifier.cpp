#include "gui/drawing/painting.h"
#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

#include <cmath>

namespace hitlab::gui {
namespace {

// How far the inset sees from its centre, in points of the canvas.
constexpr double usual_reach = 12;
constexpr Range reach_at_a_verdict{4, 20};

struct Focus {
    Point centre;
    double reach = usual_reach;
};

// A near miss gets just enough room to show the boundary that it missed.
std::optional<Focus> focus_of(const Workbench& bench, const View& view, double point)
{
    if (view.held) {
        return is_played_by(bench.game(), Control::click)
                   ? std::optional(Focus{view.held->point(), 8})
                   : std::nullopt;
    }
    if (const std::optional<Point> pointer = bench.pointer_if_moved()) {
        return Focus{*pointer};
    }
    if (!view.answer || !view.answer->verdict.spot) {
        return std::nullopt;
    }
    const Verdict& verdict = view.answer->verdict;
    const double away = std::abs(verdict.distance.value_or(0)) / point;
    if (away == 0 || away > reach_at_a_verdict.to) {
        return Focus{*verdict.spot};
    }
    return Focus{*verdict.spot,
                 std::clamp(2 * away + 2, reach_at_a_verdict.from, reach_at_a_verdict.to + 2)};
}

void draw_name_tag(ImVec2 corner, const std::string& words)
{
    const UseFont font(Font::small);
    const ImVec2 size = size_of(words);
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner, {corner.x + size.x + px(10), corner.y + size.y + px(4)}, look().palette.well);
    write_at({corner.x + px(5), corner.y + px(2)}, words, colour(Ink::faint));
}

} // namespace

void draw_magnifier(const Workbench& bench, float size)
{
    const View view = bench.view();
    const Coordinates whole = view.round->coordinates();
    const double point = (whole.area.right - whole.area.left) / Canvas::points;
    const double square = std::pow(10, std::round(std::log10(point))); // 1 in all but odd settings
    const std::optional<Focus> focus = focus_of(bench, view, point);

    begin_region("magnifier", {size, size}, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + size, corner.y + size};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::Dummy({size, size});
    name_widget("magnifier");
    tooltip("The magnifier enlarges the pointer's surroundings, or else the last verdict. Each "
            "square is " +
            exact(square) + " by " + exact(square) + ".");

    list.AddRectFilled(corner, end, focus ? colour(Ink::paper) : look().palette.well);
    if (focus) {
        Surface surface = surface_at(corner, size);
        surface.scale = look().appearance.scale;
        surface.is_inset = true;
        Canvas canvas(surface, {box_around(focus->centre, focus->reach * point), whole.y_axis});
        paint_grid(canvas, square, {Ink::faint, 1, 0.16});
        const Point tag = to_game(surface, {canvas.area(), whole.y_axis}, {corner.x, corner.y});
        canvas.keep_clear(box_around(tag, 22 / canvas.points_in(1)));
        paint(canvas, bench, Purpose::inset);
        if (bench.pointer_if_moved() == focus->centre) {
            canvas.circle(focus->centre, 3 / canvas.points_in(1), {Ink::text, 1.5});
        }
    }
    const double times =
        focus ? size / bench.frame.canvas_size * Canvas::points / (2 * focus->reach) : 0;
    draw_name_tag(corner, focus ? rounded(times, 0) + "\u00D7" : "Magnifier");
    list.AddRect(corner, end, look().palette.line);
    end_region();
}

} // namespace hitlab::gui
