#include "gui/actions/lesson_keys.h"

#include <imgui_internal.h>

#include <algorithm>

namespace hitlab::gui {
namespace {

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

// A presenter's letter only marks the choice: some clickers send B, which must not reveal.
bool handle_choice_keys(Workbench& bench)
{
    if (!bench.session().is_asking() || (ImGui::GetIO().KeyMods & ~ImGuiMod_Shift) != 0) {
        return false;
    }
    const LessonPlace place = bench.session().lesson().value();
    const std::vector<std::string>& choices = place.step().choices;
    constexpr std::size_t letters = 26;
    for (std::size_t index = 0; index < std::min(choices.size(), letters); ++index) {
        if (!ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_A + index), false)) {
            continue;
        }
        if (bench.mode == Mode::presenter) {
            bench.panels().lesson.marked_choice = index;
        } else {
            bench.answer(choices[index]);
        }
        return true;
    }
    return false;
}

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
    if (bench.page() != Page::game || !bench.session().lesson() ||
        io.KeyShift) { // then the arrows play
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
