#include "gui/drawing/painting.h"
#include "gui/panels/panels.h"
#include "gui/widgets/surface.h"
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

// The game's units in one point of the canvas, across and upright.
Point units_in_a_point(Box area)
{
    return {(area.right - area.left) / Canvas::points, (area.top - area.bottom) / Canvas::points};
}

// A near miss gets just enough room to show the boundary that it missed. Otherwise a large thing is
// shown whole, since its middle is one flat colour.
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
        constexpr double margin = 1.4;
        return Focus{*verdict.spot,
                     std::max(usual_reach, margin * view.round->spot_radius() / point)};
    }
    return Focus{*verdict.spot,
                 std::clamp(2 * away + 2, reach_at_a_verdict.from, reach_at_a_verdict.to + 2)};
}

// The side of the grid's squares: a power of ten, and one pixel in a game that is made of pixels.
double square_for(double reach, double point)
{
    const double most_squares = reach > 2 * usual_reach ? 10 : 28; // from the centre to a side
    return power_of_ten(std::ceil(std::log10(reach * point / most_squares)));
}

std::string times_text(double times)
{
    const int decimals = static_cast<int>(std::ceil(-std::log10(times))); // to its first digit
    return rounded(times, times < 3 ? std::max(1, decimals) : 0) + "\u00D7";
}

} // namespace

void draw_magnification(ImVec2 corner, double times)
{
    const UseFont font(Font::small);
    const std::string words = times_text(times);
    const ImVec2 size = size_of(words);
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner, {corner.x + size.x + px(10), corner.y + size.y + px(4)}, look().palette.well);
    write_at({corner.x + px(5), corner.y + px(2)}, words, colour(Ink::faint));
}

void draw_magnifier(const Workbench& bench, float size)
{
    const View view = bench.view();
    const Coordinates whole = view.round->coordinates();
    const Point unit = units_in_a_point(whole.area);
    const std::optional<Focus> focus = focus_of(bench, view, std::min(unit.x, unit.y));
    if (!focus) {
        ImGui::Dummy({size, size}); // so that nothing moves when it appears
        return;
    }
    const auto [at, reach] = *focus;
    const double square = square_for(reach, std::max(unit.x, unit.y));

    begin_region("magnifier", {size, size}, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + size, corner.y + size};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::Dummy({size, size});
    name_widget("magnifier");
    tooltip("The magnifier enlarges the pointer's surroundings, or else the last verdict. Each "
            "square is " +
            exact(square) + " by " + exact(square) + ".");

    list.AddRectFilled(corner, end, colour(Ink::paper));
    {
        const Surface surface = inset_at(corner, size);
        const Point half{reach * unit.x, reach * unit.y};
        const Coordinates shown{{at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y},
                                whole.y_axis};
        Canvas canvas(surface, shown);
        paint_grid(canvas, square, {Ink::faint, 1, 0.16});
        keep_labels_off_the_magnification(canvas, surface, shown);
        paint(canvas, bench, Purpose::inset);
        if (bench.pointer_if_moved() == at) {
            canvas.ring(at, 3, {Ink::text, 1.5});
        }
    }
    const double canvas_size = std::max(1.0, bench.frame.canvas_size);
    draw_magnification(corner, size / canvas_size * Canvas::points / (2 * reach));
    list.AddRect(corner, end, look().palette.line);
    end_region();
}

} // namespace hitlab::gui
