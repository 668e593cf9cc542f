#include "gui/panels/frame.h"

#include "gui/actions/handout_action.h"
#include "gui/actions/keys.h"
#include "gui/panels/classes/classes.h"
#include "gui/panels/panels.h"
#include "gui/panels/program/program.h"
#include "gui/state/layout.h"
#include "gui/widgets/widgets.h"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace hitlab::gui {
namespace {

// The window is cleared to the colour of the panels and the paper, so that no pixel is painted
// twice.
void begin_window(ImGuiWindowFlags flags)
{
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, (px(top_bar_height) - px(17)) / 2);
    ImGui::Begin("Hitlab", nullptr,
                 flags | no_scrolling | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoSavedSettings |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(4);
}

// A mouse button, or a key other than Shift, Ctrl and the like, in this frame.
bool is_anything_pressed()
{
    const auto is_a_press = [](const ImGuiInputEvent& event) {
        if (event.Type == ImGuiInputEventType_MouseButton) {
            return event.MouseButton.Down;
        }
        return event.Type == ImGuiInputEventType_Key && event.Key.Down &&
               !ImGui::IsLRModKey(event.Key.Key) && (event.Key.Key & ImGuiMod_Mask_) == 0;
    };
    return std::ranges::any_of(ImGui::GetCurrentContext()->InputEventsTrail, is_a_press);
}

// Filling the screen moves the window under the pointer, which is no move of the pointer's.
void watch_for_a_pointer_move(Workbench& bench)
{
    constexpr double seconds_to_fill_the_screen = 0.5;
    const ImGuiIO& io = ImGui::GetIO();
    const Point size{io.DisplaySize.x, io.DisplaySize.y};
    std::optional<double>& at_rest_since = bench.frame.pointer_at_rest_since;
    if (std::exchange(bench.frame.window_size, size) != size || bench.mode != Mode::presenter) {
        at_rest_since = bench.now();
    } else if (at_rest_since && bench.now() > *at_rest_since + seconds_to_fill_the_screen &&
               (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) {
        at_rest_since.reset();
    }
}

// A tooltip would hide what a click or a key has just brought about, so it waits until the pointer
// or the focus moves on. On a projector the pointer rests anywhere, so there are none.
void decide_on_tooltips(Workbench& bench)
{
    constexpr double points_to_move_on = 24;
    const Point pointer{ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y};
    std::optional<Point>& pressed_at = bench.frame.pointer_at_last_press;
    if (is_anything_pressed() || ImGui::IsAnyMouseDown()) {
        pressed_at = pointer;
    }
    if (pressed_at && (ImGui::IsKeyPressed(ImGuiKey_Tab) ||
                       distance_between(*pressed_at, pointer) > px(points_to_move_on))) {
        pressed_at.reset();
    }
    look().shows_tooltips = bench.mode != Mode::presenter && !pressed_at;
}

// The key or the click that brings the screen back does nothing else.
void draw_blank_screen(Workbench& bench)
{
    ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize,
                                                  IM_COL32_BLACK);
    bench.is_blanked = !is_anything_pressed();
}

// A halo, so that the back row can follow the pointer, and a ripple for each click.
void draw_pointer(Workbench& bench)
{
    constexpr double ripple_seconds = 0.5;
    const ImGuiIO& io = ImGui::GetIO();
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    if (ImGui::IsMousePosValid() && !bench.frame.pointer_at_rest_since) {
        list.AddCircle(io.MousePos, px(17), colour(Ink::glow, 0.8), 0, px(4));
        observe("(the pointer's ring)");
    }
    const double age = (ImGui::GetTime() - io.MouseClickedTime[0]) / ripple_seconds;
    if (io.MouseClickedTime[0] > 0 && age < 1) {
        list.AddCircle(io.MouseClickedPos[0], px(17 + 30 * age), colour(Ink::accent, 1 - age), 0,
                       px(4));
        bench.wake_at(bench.now() + 1.0 / 60);
    }
}

// While presenting, any program but one of Hitlab's examples may be a student's.
void hide_the_students_name(Workbench& bench)
{
    look().hidden_names = {};
    if (OpenProgram* open = bench.program()) {
        const Program& program = open->session.program();
        open->session.set_anonymous(bench.mode == Mode::presenter &&
                                    (program.has_a_file || program.folder));
        look().hidden_names = open->session.is_anonymous() && bench.page() == Page::program
                                  ? open->names
                                  : HiddenNames();
    }
}

void draw_workbench(Workbench& bench)
{
    begin_window(ImGuiWindowFlags_MenuBar);
    handle_keys(bench);
    decide_on_tooltips(bench);
    hide_the_students_name(bench);
    draw_top_bar(bench);
    hide_the_students_name(bench); // its buttons change the page and the mode
    switch (bench.page()) {
    case Page::home:
        draw_home(bench);
        break;
    case Page::game:
        draw_game_page(bench);
        break;
    case Page::assignment:
        draw_assignment_page(bench);
        break;
    case Page::wall:
        draw_wall(bench);
        break;
    case Page::program:
        draw_program_page(bench);
        break;
    }
    draw_help(bench);
    draw_file_dialog(bench);
    ImGui::End();
    watch_for_a_pointer_move(bench);
    if (bench.mode == Mode::presenter) {
        draw_pointer(bench);
    }
}

} // namespace

void build_frame(Workbench& bench, double seconds, double display_scale)
{
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const Point window{display.x / display_scale, display.y / display_scale};
    const Appearance appearance{
        bench.mode == Mode::classic ? Theme::light : bench.preferences.theme,
        bench.mode == Mode::presenter ? Contrast::high : Contrast::calm,
        display_scale * enlargement(window, bench.mode, bench.preferences.zoom)};
    if (appearance != look().appearance) {
        apply_appearance(appearance);
    }

    ImGui::NewFrame();
    bench.begin_frame(seconds);
    go_on_with_the_handout(bench);
    if (bench.mode == Mode::classic) {
        begin_window(ImGuiWindowFlags_NoNav);
        draw_classic(bench);
        ImGui::End();
    } else if (bench.is_blanked) {
        draw_blank_screen(bench);
    } else {
        draw_workbench(bench);
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        bench.session().end_drag();
        if (OpenProgram* program = bench.program()) {
            program->session.end_drag();
        }
    }
    bench.end_frame();
}

} // namespace hitlab::gui
