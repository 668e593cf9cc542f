#include "gui/panels/design_panel.h"
#include "gui/panels/panels.h"
#include "gui/widgets/slider.h"
#include "gui/widgets/widgets.h"
#include "kit/testing/spelling.h"

#include <cctype>
#include <cmath>

namespace hitlab::gui {
namespace {

constexpr double side_by_side_width = 400;
constexpr std::size_t sliders_above_code = 3;

std::optional<Change> edit_parameter(Workbench& bench, const Parameter& parameter, double value,
                                     Reset reset, float width)
{
    const SliderEdit edit = parameter_row(parameter, value, reset, width);
    if (!edit.complaint.empty()) {
        bench.tell(edit.complaint, Tone::bad);
    } else if (edit.value && bench.notice && bench.notice->tone == Tone::bad) {
        bench.notice.reset(); // it was about an earlier value
    }
    if (edit.value) {
        return Change{parameter.id, *edit.value};
    }
    return edit.resets ? std::optional(parameter.reset()) : std::nullopt;
}

void edit_setting(Workbench& bench, const Parameter& setting)
{
    // A slider's scale may depend on its own value, and must hold still under the pointer.
    const Settings settings = bench.view().settings();
    Settings& scale = bench.frame.settings_before_drag;
    if (!ImGui::IsAnyItemActive() || !scale.has(setting.id)) {
        scale = settings;
    }
    const auto fit = bench.game().fit_slider;
    if (const std::optional<Change> change =
            edit_parameter(bench, fit != nullptr ? fit(setting, scale) : setting, settings[setting],
                           settings.is_changed(setting) ? Reset::offered : Reset::none,
                           ImGui::GetContentRegionAvail().x)) {
        bench.change({&*change, 1});
    }
}

std::optional<Input> draw_aim(Workbench& bench, const Game& game, Input& aim)
{
    const Action& action = game.actions.front();
    const float room = ImGui::GetContentRegionAvail().x;
    const auto count = static_cast<float>(action.values.size());
    const bool in_a_row = room > px(side_by_side_width) && count > 0 && count <= 2;
    const float button_room = in_a_row ? px(56) : room;
    const float width = in_a_row ? std::floor((room - button_room) / count) - px(12) : room;
    for (std::size_t slot = 0; slot < action.values.size(); ++slot) {
        if (const std::optional<Change> change = edit_parameter(
                bench, action.values[slot], aim.values.at(slot), Reset::none, width)) {
            set_aim(game, aim, *change);
        }
        if (in_a_row) {
            ImGui::SameLine(0, px(12));
        }
    }
    const bool is_played =
        button(with_a_capital(std::string(action.id)), Emphasis::primary, button_room);
    tooltip("Or press Enter. The arrow keys aim, finely with Shift.");
    return is_played ? std::optional(aim) : std::nullopt;
}

std::optional<Input> draw_action_buttons(const std::vector<Action>& actions)
{
    std::optional<Input> move;
    const float spacing = px(4);
    const float width =
        (ImGui::GetContentRegionAvail().x + spacing) / static_cast<float>(actions.size());
    for (std::size_t index = 0; index < actions.size(); ++index) {
        if (index > 0) {
            ImGui::SameLine(0, spacing);
        }
        if (button(with_a_capital(std::string(actions[index].id)), Emphasis::primary,
                   std::floor(width - spacing))) {
            move = Input{index};
        }
        tooltip("Or press its arrow key");
    }
    return move;
}

void draw_overlay_switch(PanelState& panels, const Overlay& overlay)
{
    if (checkbox(overlay.label, panels.shows(overlay))) {
        panels.toggle(overlay);
    }
    tooltip(overlay.help);
}

void draw_sliders(Workbench& bench)
{
    const Game& game = bench.game();
    section("Settings");
    if (bench.view().settings() != Settings(game.settings)) {
        same_line_right(button_width("Reset all"));
        if (button("Reset all", Emphasis::quiet)) {
            std::vector<Change> changes;
            for (const Parameter& setting : game.settings) {
                changes.push_back(setting.reset());
            }
            bench.change(changes);
        }
        tooltip("Back to the assignment's values");
    }
    // Where a line of code shows the rest, their sliders are folded to keep the checks in view.
    const std::span all(game.settings);
    const std::size_t unfolded =
        game.as_code == nullptr ? all.size() : std::min(all.size(), sliders_above_code);
    for (const Parameter& setting : all.first(unfolded)) {
        edit_setting(bench, setting);
    }
    draw_settings_as_code(bench);
    if (unfolded < all.size() && disclosure("More sliders")) {
        for (const Parameter& setting : all.subspan(unfolded)) {
            edit_setting(bench, setting);
        }
    }
}

} // namespace

std::optional<Input> draw_moves(Workbench& bench, const Game& game, Input& aim)
{
    return is_played_by(game, Control::sliders) ? draw_aim(bench, game, aim)
                                                : draw_action_buttons(game.actions);
}

void draw_play_controls(Workbench& bench)
{
    const Game& game = bench.game();
    const IdScope id(game.id);
    if (is_played_by(game, Control::sliders) || !is_played_by(game, Control::click)) {
        if (const std::optional<Input> move = draw_moves(bench, game, bench.session().aim)) {
            bench.play(*move);
        }
    } else if (const auto words = bench.view().any_click_will; !words.empty()) {
        if (button(words, Emphasis::primary, ImGui::GetContentRegionAvail().x)) {
            bench.play(default_input(bench.game()));
        }
    } else if (!bench.session().lesson()) { // a lesson's step says what to do
        label("Click on the canvas.", Ink::faint);
    }
}

void draw_lesson_sliders(Workbench& bench)
{
    for (const Parameter* setting : bench.session().lesson()->step().sliders) {
        edit_setting(bench, *setting);
    }
}

void draw_settings(Workbench& bench)
{
    const IdScope id(bench.game().id);
    if (bench.mode == Mode::presenter) { // only the first of the two is in view
        draw_checks(bench);
        draw_sliders(bench);
    } else { // checks grow and shrink, which would move a slider under the pointer
        draw_sliders(bench);
        draw_checks(bench);
    }
    section("Overlays");
    for (const Overlay& overlay : bench.game().overlays) {
        draw_overlay_switch(bench.panels(), overlay);
    }
    draw_overlay_switch(bench.panels(), grid_overlay);
}

} // namespace hitlab::gui
