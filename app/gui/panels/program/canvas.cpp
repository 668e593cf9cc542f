// A program's window, fitted into the canvas.

#include "gui/drawing/program_overlays.h"
#include "gui/panels/panels.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/surface.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr double pointing_reach = 4;                              // points
constexpr std::array<const char*, 3> button_names{"1", "3", "2"}; // Tk's, in ImGui's order

ImVec2 on_screen(ImVec2 corner, Point offset)
{
    return {corner.x + static_cast<float>(offset.x), corner.y + static_cast<float>(offset.y)};
}

// True while the pointer is on a handle or drags one, and so is not the program's.
bool use_the_handles(Workbench& bench, const Surface& surface, const Coordinates& coordinates)
{
    OpenProgram& program = *bench.program();
    const auto place_of = [&](ImVec2 pixel) {
        return to_game(surface, coordinates, {pixel.x, pixel.y});
    };
    const Point place = place_of(ImGui::GetMousePos());
    std::optional<Handle>& dragged = bench.frame.dragged;
    if (!ImGui::IsItemActive()) {
        dragged.reset();
    }
    if (dragged && ImGui::IsMousePosValid() && !program.handles().empty()) {
        const Game& game = *program.session.assignment();
        const Point from = place_of(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
        std::vector<Change> changes =
            changes_by_a_drag(game, *program.review()->round, *dragged, from, place);
        std::erase_if(changes,
                      [&](Change each) { return set_aim(game, program.session.aim, each); });
        if (from != place || program.session.is_dragging()) {
            program.session.change_settings(changes, Fitting::to_the_nearest_notch);
        }
    }
    if (dragged || !ImGui::IsItemHovered()) {
        return dragged.has_value();
    }
    const std::optional<Handle> handle = handle_at(program.handles(), place, coordinates.area);
    if (handle) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        tooltip("Drag the " + std::string(handle->id));
        dragged = ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? handle : std::nullopt;
    }
    return handle.has_value();
}

void give_the_mouse(Workbench& bench, Point pixel, bool is_on_its_window)
{
    ProgramSession& session = bench.program()->session;
    const RunState& state = session.live.state();
    const ImGuiIO& io = ImGui::GetIO();
    for (ImGuiMouseButton button = 0; button < std::ssize(button_names); ++button) {
        const bool has_this_button =
            button == ImGuiMouseButton_Left || state.has_listened_for(Heard::other_buttons);
        const auto give = [&](Act act) {
            if (has_this_button && state.has_listened_for(heard_as(act))) {
                session.give({act, 0, pixel, button_names.at(static_cast<std::size_t>(button))});
            }
        };
        if (is_on_its_window && ImGui::IsMouseClicked(button)) {
            ImGui::SetNavCursorVisible(false); // the keys are the program's again
            if (!session.live.takes_inputs() && !state.has_ended() && !session.live.is_starting()) {
                bench.tell("The program stands still. To play on, press Play on the timeline.");
            }
            give(Act::click);
        } else if (ImGui::IsItemActive() && ImGui::IsMouseDown(button) &&
                   (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) {
            give(Act::drag);
        } else if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(button)) {
            give(Act::release);
        }
    }
}

// A click lands on a whole pixel of the program's window, as it would there.
void use_the_pointer(Workbench& bench, const Opened& window, const WindowFit& fit,
                     const Surface& surface)
{
    OpenProgram& program = *bench.program();
    if (use_the_handles(bench, surface, own_coordinates(window, fit.square())) ||
        !ImGui::IsMousePosValid()) {
        program.point_at(std::nullopt, 0);
        return;
    }
    const ImVec2 mouse = ImGui::GetMousePos();
    const Point exact = to_game(surface, {fit.square(), YAxis::down}, {mouse.x, mouse.y});
    const Point pixel{std::floor(exact.x + 1e-6), std::floor(exact.y + 1e-6)};
    const bool is_on_it =
        ImGui::IsItemHovered() && contains({0, 0, window.size.x - 1, window.size.y - 1}, pixel);
    program.point_at(is_on_it ? std::optional(pixel) : std::nullopt,
                     px(pointing_reach) / fit.scale);
    give_the_mouse(bench, pixel, is_on_it);
}

void draw_its_window(Workbench& bench, const Opened& window, ImVec2 corner, float size)
{
    OpenProgram& program = *bench.program();
    const WindowFit fit(window, size);
    const Surface surface = surface_at(corner, size);
    use_the_pointer(bench, window, fit, surface);

    Viewport viewport = fit.viewport(ImGui::GetIO().DisplayFramebufferScale.x);
    viewport.lit_line = program.line_pointed_at;
    program.painter.paint(program.picture(), viewport);
    const ImVec2 first = on_screen(corner, fit.offset);
    const ImVec2 last = on_screen(first, fit.size);
    if (fit.size != Point{size, size}) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner, on_screen(corner, {size, size}),
                                                  look().palette.backdrop);
    }
    if (const std::optional<PaintedPicture>& painted = program.painter.painted()) {
        draw_pixels("canvas", painted->pixels, first, last);
    }
    paint_overlays(surface, fit.square(), program, Purpose::playing);
    if (fit.size != Point{size, size}) {
        draw_border(first, last);
    }
}

void draw_as_its_tester_shows_it(Workbench& bench, const Surface& surface)
{
    const OpenProgram& program = *bench.program();
    const Coordinates coordinates = program.review()->round->coordinates();
    if (!use_the_handles(bench, surface, coordinates) && ImGui::IsItemClicked() &&
        is_played_by(*program.session.assignment(), Control::click)) {
        const Point place =
            to_game(surface, coordinates, {ImGui::GetMousePos().x, ImGui::GetMousePos().y});
        const double seconds = last_time(program.review()->moves) + 1;
        bench.play_the_program({0, {std::round(place.x), std::round(place.y)}, seconds});
    }
    paint_as_its_tester_shows_it(surface, program, Purpose::playing);
}

std::string place_or_size(const OpenProgram& program, const Opened& window)
{
    if (!program.pointing) {
        return rounded(window.size.x) + " \u00D7 " + rounded(window.size.y) + " pixels";
    }
    const double span = std::abs(window.bottom_right.x - window.top_left.x);
    const int decimals = span < 100 ? (span < 5 ? 3 : 2) : 1;
    return "x " + rounded(program.pointing->place.x, decimals) + "    y " +
           rounded(program.pointing->place.y, decimals);
}

} // namespace

void draw_window_title(const OpenProgram& program)
{
    const UseFont font(Font::small);
    const std::optional<Opened>& window = program.so_far().drawing.window();
    std::string facts = window ? place_or_size(program, *window) : "";
    if (window && program.session.depends_on_the_seed() && !program.pointing) {
        facts = "seed " + std::to_string(program.session.seed()) + "     " + facts;
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float facts_start = corner.x + width - size_of(facts).x;
    ImGui::Dummy({width, ImGui::GetFontSize()});
    write_at({facts_start, corner.y}, facts, colour(program.pointing ? Ink::text : Ink::faint));
    if (window) {
        ImGui::PushClipRect(corner, {facts_start - px(12), corner.y + ImGui::GetFontSize()}, true);
        write_at(corner, std::string_view(window->title).substr(0, 200), colour(Ink::text));
        ImGui::PopClipRect();
    }
}

void draw_program_canvas(Workbench& bench, float size)
{
    OpenProgram& program = *bench.program();
    const ImVec2 corner = begin_canvas(bench, size, ImGuiButtonFlags_MouseButtonMask_);
    bench.frame.is_pressing_a_programs_window = ImGui::IsItemActive();
    program.has_the_pointer = ImGui::IsItemActive() || ImGui::IsItemHovered();
    const std::optional<Opened> window = program.picture()->window;
    if (program.is_shown_by_its_tester()) {
        draw_as_its_tester_shows_it(bench, surface_at(corner, size));
    } else if (window) {
        draw_its_window(bench, *window, corner, size);
    } else {
        program.point_at(std::nullopt, 0);
        const char* words = program.session.live.is_starting() ? "" : "It has not opened a window.";
        write_at(
            {corner.x + std::floor((size - size_of(words).x) / 2), corner.y + size / 2 - px(10)},
            words, colour(Ink::faint));
    }
    end_region();
    draw_border(corner, on_screen(corner, {size, size}));
}

} // namespace hitlab::gui
