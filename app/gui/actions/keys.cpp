#include "gui/actions/keys.h"

#include "gui/actions/commands.h"
#include "gui/actions/lesson_keys.h"
#include "gui/actions/program_keys.h"

#include <imgui_internal.h>

#include <algorithm>

namespace hitlab::gui {
namespace {

constexpr double coarse_notches = 10;

// ImGui leaves the keyboard with the top bar after anything there is used, which would stop the
// keys from playing. It may stay only while somebody is moving along the bar with them.
bool is_in_a_menu(bool had_a_popup)
{
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    if (context.NavLayer == ImGuiNavLayer_Menu && context.NavWindow != nullptr &&
        !ImGui::IsAnyItemActive() && (had_a_popup || !context.NavCursorVisible)) {
        ImGui::SetNavID(0, ImGuiNavLayer_Main, 0, {});
        ImGui::SetNavCursorVisible(false);
    }
    return context.NavLayer == ImGuiNavLayer_Menu;
}

// ImGui does not move the focus with a key that has an owner.
void keep_from_navigation(std::initializer_list<ImGuiKey> keys)
{
    for (const ImGuiKey key : keys) {
        ImGui::SetKeyOwner(key, ImGui::GetID("keys"));
    }
}

ImGuiKey arrow_of(Control control)
{
    switch (control) {
    case Control::up:
        return ImGuiKey_UpArrow;
    case Control::down:
        return ImGuiKey_DownArrow;
    case Control::left:
        return ImGuiKey_LeftArrow;
    case Control::right:
        return ImGuiKey_RightArrow;
    default:
        return ImGuiKey_None;
    }
}

void play_key(Workbench& bench, ImGuiKey key)
{
    const std::vector<Action>& actions = bench.game().actions;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const Action& action = actions[index];
        const bool is_its_letter = key == ImGuiKey_A + (action.id.front() - 'a');
        if (action.control != Control::click &&
            (is_its_letter || key == arrow_of(action.control))) {
            bench.play(index == 0 ? bench.session().aim : Input{index});
            return;
        }
    }

    // While the keyboard's focus shows, Enter and Space press whatever has it.
    const bool confirms =
        key == ImGuiKey_Enter || key == ImGuiKey_KeypadEnter || key == ImGuiKey_Space;
    if (!confirms || ImGui::GetIO().NavVisible) {
        return;
    }
    if (bench.session().is_holding()) {
        bench.session().step_forward();
    } else if (is_played_by(bench.game(), Control::sliders)) {
        bench.play(bench.session().aim);
    } else if (!bench.view().any_click_will.empty()) {
        bench.play(default_input(bench.game()));
    }
}

void nudge_a_value(const Game& game, Input& aim, std::size_t slot, ImGuiKey less, ImGuiKey more)
{
    const std::vector<Parameter>& values = game.actions.front().values;
    const int way = (ImGui::IsKeyPressed(more) ? 1 : 0) - (ImGui::IsKeyPressed(less) ? 1 : 0);
    if (way != 0 && slot < values.size()) {
        double& value = aim.values.at(slot);
        const double notches = ImGui::GetIO().KeyShift ? 1 : coarse_notches;
        value = values[slot].snapped(values[slot].held(value) + way * notches * values[slot].notch);
    }
}

bool are_plain_keys_taken(const Workbench& bench)
{
    return bench.page() == Page::program && program_takes_keys(*bench.program());
}

// A key that a program or its console would take is no shortcut then.
bool is_a_shortcut_now(const Workbench& bench, ImGuiKeyChord keys)
{
    if ((keys & ImGuiMod_Mask_) != 0 || keys == ImGuiKey_F1 || keys == ImGuiKey_F5) {
        return true;
    }
    const bool types = keys == ImGuiKey_Comma || keys == ImGuiKey_Period;
    return !are_plain_keys_taken(bench) &&
           !(types && bench.page() == Page::program && bench.program()->asks_for_text());
}

bool steps_on_the_timeline(ImGuiKeyChord keys)
{
    return keys == ImGuiKey_Comma || keys == ImGuiKey_Period;
}

bool is_pressed(const Workbench& bench, const Command& command)
{
    const bool repeats = std::ranges::any_of(command.keys, steps_on_the_timeline);
    return std::ranges::any_of(command.keys, [&](ImGuiKeyChord keys) {
        return is_a_shortcut_now(bench, keys) &&
               ImGui::IsKeyChordPressed(keys, repeats ? ImGuiInputFlags_Repeat : 0);
    });
}

// Those that depend on the mode, and those that have no menu item.
void handle_other_shortcuts(Workbench& bench)
{
    const ImGuiIO& io = ImGui::GetIO();
    if (bench.mode == Mode::presenter
            ? ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !are_plain_keys_taken(bench)
            : io.KeyShift && ImGui::IsKeyPressed(ImGuiKey_F5, false)) {
        toggle_presenter(bench);
    }
    const bool holds_ctrl = io.KeyCtrl && !io.KeyAlt; // both are AltGr
    for (int number = 1; number <= 9; ++number) {
        if (holds_ctrl && ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_0 + number), false)) {
            bench.turn_to_button(static_cast<std::size_t>(number));
        }
    }
}

} // namespace

std::optional<std::size_t> action_of_the_arrow(const Game& game, ImGuiKey key)
{
    for (std::size_t index = 0; index < game.actions.size(); ++index) {
        if (key == arrow_of(game.actions[index].control)) {
            return index;
        }
    }
    return std::nullopt;
}

void nudge_the_aim(const Game& game, Input& aim)
{
    if (is_played_by(game, Control::sliders)) {
        nudge_a_value(game, aim, 0, ImGuiKey_LeftArrow, ImGuiKey_RightArrow);
        nudge_a_value(game, aim, 1, ImGuiKey_DownArrow, ImGuiKey_UpArrow);
    }
}

void handle_game_keys(Workbench& bench)
{
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyCtrl || io.KeyAlt || io.KeySuper) {
        return;
    }
    // The frame's own events, so that two keys pressed in one frame play in their order.
    for (const ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsTrail) {
        if (event.Type == ImGuiInputEventType_Key && event.Key.Down) {
            play_key(bench, event.Key.Key);
        }
    }
    nudge_the_aim(bench.game(), bench.session().aim);
}

void handle_keys(Workbench& bench)
{
    const bool had_a_popup =
        std::exchange(bench.frame.has_a_popup, ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
    if (bench.frame.has_a_popup || is_in_a_menu(had_a_popup)) {
        if (bench.program() != nullptr) {
            release_held_keys(*bench.program());
        }
        return;
    }
    keep_from_navigation(
        {ImGuiKey_UpArrow, ImGuiKey_DownArrow, ImGuiKey_PageUp, ImGuiKey_PageDown});
    if (ImGui::IsAnyItemActive() && !bench.frame.is_pressing_a_programs_window) {
        return; // a field is being edited, or something is being dragged
    }
    keep_from_navigation({ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_Home, ImGuiKey_End});

    if ((bench.page() == Page::game && handle_choice_keys(bench)) ||
        (is_a_shortcut_now(bench, ImGuiKey_Period) && handle_clicker_keys(bench))) {
        return;
    }
    for (const Command& command : commands()) {
        if (command.is_for(bench.page()) && is_pressed(bench, command) && command.enabled(bench)) {
            command.run(bench);
        }
    }
    // An Escape that has just closed a menu must not also end presenting.
    if (!had_a_popup || !ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
        handle_other_shortcuts(bench);
    }
    if (bench.page() == Page::game) {
        handle_game_keys(bench);
    } else if (bench.page() == Page::program) {
        handle_program_keys(bench);
    }
}

} // namespace hitlab::gui
