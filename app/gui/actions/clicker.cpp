#include "gui/actions/clicker.h"

#include "core/text/input_line.h"

#include <imgui_internal.h>

namespace hitlab::gui {
namespace {

// The arrow keys move or aim in a step that has nothing to show and nothing to ask.
bool arrows_page(const Workbench& bench)
{
    const std::optional<LessonPlace>& place = bench.session().lesson();
    return place && (!place->step().ask.empty() || !place->step().scenario.inputs.empty() ||
                     is_played_by(bench.game(), Control::click));
}

bool is_any_pressed(std::initializer_list<ImGuiKey> keys)
{
    return std::any_of(keys.begin(), keys.end(),
                       [](ImGuiKey key) { return ImGui::IsKeyPressed(key, false); });
}

bool is_any_down(std::initializer_list<ImGuiKey> keys)
{
    return std::any_of(keys.begin(), keys.end(),
                       [](ImGuiKey key) { return ImGui::IsKeyDown(key); });
}

// By the key and by the letter, because a clicker presses US positions whatever the layout is.
bool asks_for_a_blank_screen()
{
    const ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
    return is_any_pressed({ImGuiKey_Period, ImGuiKey_B}) || typed.contains('.');
}

} // namespace

bool handle_clicker_keys(Workbench& bench)
{
    const ImGuiIO& io = ImGui::GetIO();
    if (bench.mode != Mode::presenter || io.KeyCtrl || io.KeyAlt || io.KeySuper) {
        return false;
    }
    if (asks_for_a_blank_screen()) {
        bench.is_blanked = true;
        return true;
    }
    if (!arrows_page(bench)) {
        return false;
    }
    if (is_any_pressed({ImGuiKey_RightArrow, ImGuiKey_DownArrow})) {
        bench.page_forward();
        return true;
    }
    if (is_any_pressed({ImGuiKey_LeftArrow, ImGuiKey_UpArrow})) {
        bench.page_back();
        return true;
    }
    return is_any_down(
        {ImGuiKey_RightArrow, ImGuiKey_DownArrow, ImGuiKey_LeftArrow, ImGuiKey_UpArrow});
}

} // namespace hitlab::gui
