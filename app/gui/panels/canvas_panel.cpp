#include "gui/drawing/painting.h"
#include "gui/panels/panels.h"
#include "gui/widgets/surface.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

// The canvas's place on the screen, and the way from there into the game's coordinates.
struct CanvasPlace {
    Surface surface;
    Coordinates coordinates;

    Point in_game(ImVec2 pixel) const { return to_game(surface, coordinates, {pixel.x, pixel.y}); }
    double length_of(double points) const
    {
        return points * (coordinates.area.right - coordinates.area.left) / Canvas::points;
    }
};

// A click lands on a whole pixel, as it does in the assignment.
Point pointer_in_game(const Game& game, Point exact)
{
    return is_played_by(game, Control::click) ? Point{std::round(exact.x), std::round(exact.y)}
                                              : exact;
}

void drag_handle(Workbench& bench, const CanvasPlace& place, const Round& round)
{
    const Point from = place.in_game(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
    const Point to = place.in_game(ImGui::GetMousePos());
    bench.change(changes_by_a_drag(bench.game(), round, *bench.frame.dragged, from, to));
}

std::vector<Handle> handles_now(const Workbench& bench)
{
    if (bench.mode == Mode::classic || bench.session().is_holding()) {
        return {};
    }
    return bench.view().round->handles(bench.session().aim);
}

void use_the_mouse(Workbench& bench, const CanvasPlace& place)
{
    const View view = bench.view();
    const Point exact = place.in_game(ImGui::GetMousePos());
    const std::optional<Point> before = std::exchange(bench.frame.pointer, std::nullopt);
    if (bench.frame.dragged && ImGui::IsMousePosValid() &&
        ImGui::GetIO().MouseDragMaxDistanceSqr[0] > 0) {
        drag_handle(bench, place, *view.round);
    }
    if (!ImGui::IsItemActive()) {
        bench.frame.dragged.reset();
    }
    if (!ImGui::IsItemHovered() || bench.frame.dragged) {
        return;
    }

    bench.frame.pointer = pointer_in_game(bench.game(), exact);
    if (bench.frame.pointer != before &&
        (ImGui::GetIO().MouseDelta.x != 0 || ImGui::GetIO().MouseDelta.y != 0)) {
        bench.frame.pointer_moved_at = bench.timeline().revision();
    }
    const std::optional<Handle> handle =
        handle_at(handles_now(bench), exact, place.coordinates.area);
    if (handle) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        tooltip("Drag the " + std::string(handle->id));
    }
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        return;
    }
    if (handle) {
        bench.frame.dragged = handle;
    } else if (bench.mode == Mode::classic && view.held) {
        bench.page_forward();
    } else if (bench.mode == Mode::classic && view.finished) {
        bench.requests.quit = is_played_by(bench.game(), Control::click);
    } else if (is_played_by(bench.game(), Control::click)) {
        bench.play({.values = {bench.frame.pointer->x, bench.frame.pointer->y}});
    }
}

} // namespace

ImVec2 begin_canvas(Workbench& bench, float size, ImGuiButtonFlags buttons)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    bench.frame.canvas_corner = {corner.x, corner.y};
    bench.frame.canvas_size = size;
    begin_region("canvas", {size, size}, {0, 0}, no_scrolling);
    ImGui::InvisibleButton("canvas", {size, size}, buttons);
    name_widget("canvas");
    return corner;
}

void draw_canvas(Workbench& bench, float size)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    if (bench.frame.canvas_corner != Point{corner.x, corner.y} || bench.frame.canvas_size != size ||
        bench.frame.window_size != Point{window.x, window.y}) {
        bench.frame.dragged.reset(); // the canvas has moved under the pointer, which is no drag
    }
    begin_canvas(bench, size, ImGuiButtonFlags_None);
    const CanvasPlace place{surface_at(corner, size), bench.view().round->coordinates()};
    use_the_mouse(bench, place);
    {
        Canvas canvas(place.surface, place.coordinates);
        paint(canvas, bench, Purpose::playing);
        const std::optional<Point> spot = bench.view().round->verdict().spot;
        for (const Handle& handle : handles_now(bench)) {
            // A grip that would hide the verdict waits until the pointer comes.
            const bool hides_verdict =
                spot && distance_between(*spot, handle.at) < place.length_of(1);
            if (!hides_verdict || bench.pointer_if_moved() || bench.frame.dragged) {
                canvas.grip(grip_of(handle, canvas.area()), handle.half_size, Ink::accent);
            }
        }
    }
    end_region();

    if (bench.mode != Mode::classic) {
        const View view = bench.view();
        const bool has_mistake = view.mystery || view.hides_a_mistake || view.mistake != nullptr;
        const float width = has_mistake ? px(3) : 1;
        const float out = width / 2 + 0.5F;
        ImGui::GetWindowDrawList()->AddRect(
            {corner.x - out, corner.y - out}, {corner.x + size + out, corner.y + size + out},
            has_mistake ? colour(Ink::ghost) : look().palette.line, 0, 0, width);
    }
}

} // namespace hitlab::gui
