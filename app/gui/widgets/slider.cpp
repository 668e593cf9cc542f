#include "gui/widgets/slider.h"

#include "core/text/typed_number.h"
#include "gui/widgets/widgets.h"
#include "kit/bad_input.h"
#include "kit/number_text.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace hitlab::gui {
namespace {

constexpr double knob_radius = 7;

SliderEdit read_typed(const Parameter& parameter, const std::string& typed)
{
    const std::string name(parameter.label);
    try {
        const double value = parse_number(typed);
        const double held = parameter.held(value);
        if (held == value || parameter.kind == Kind::angle) {
            return {held};
        }
        return {held,
                name + " must be " + parameter.allowed() + ", so it is now " + exact(held) + "."};
    } catch (const BadInput& error) {
        return {std::nullopt, name + " is unchanged: " + error.what() + "."};
    }
}

// Up and Down in the field that was just drawn, while it is being edited.
int steps_by_keys()
{
    const int way = (ImGui::IsKeyPressed(ImGuiKey_UpArrow) ? 1 : 0) -
                    (ImGui::IsKeyPressed(ImGuiKey_DownArrow) ? 1 : 0);
    ImGuiInputTextState* field = ImGui::GetInputTextState(ImGui::GetItemID());
    if (way == 0 || !ImGui::IsItemActive() || field == nullptr) {
        return 0;
    }
    field->ReloadUserBufAndSelectAll();
    return way;
}

// Exactly, if that fits the field.
std::string field_text(double value)
{
    constexpr std::size_t most_characters = 8;
    std::string in_full = exact_or_fraction(value);
    if (in_full.size() <= most_characters) {
        return in_full;
    }
    if (std::abs(value) < 0.001 || std::abs(value) >= 1e7) {
        std::array<char, 32> room{};
        std::snprintf(room.data(), room.size(), "%.3g", value);
        return room.data();
    }
    return rounded(value, std::abs(value) < 100 ? 4 : 3);
}

} // namespace

std::optional<std::string> text_field(std::string_view name, const std::string& shown, float width)
{
    std::string typed = shown;
    ImGui::SetNextItemWidth(width);
    ImGui::InputText("##field", &typed,
                     ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_NoUndoRedo);
    name_widget(std::string(name) + " field");
    if (ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter)) {
        ImGui::SetNavCursorVisible(false); // so that the next Enter plays, and does not edit again
    }
    // What is shown may be rounded, so only a real edit may replace the value.
    const bool entered =
        ImGui::IsItemDeactivatedAfterEdit() && !ImGui::IsKeyPressed(ImGuiKey_Escape);
    return entered && typed != shown ? std::optional(typed) : std::nullopt;
}

float x_on_track(double share)
{
    const float from = ImGui::GetItemRectMin().x + px(knob_radius);
    const float to = ImGui::GetItemRectMax().x - px(knob_radius);
    return std::lerp(from, to, static_cast<float>(std::clamp(share, 0.0, 1.0)));
}

std::optional<double> track(std::string_view name, double share, float width, float height)
{
    const IdScope id(name);
    ImGui::InvisibleButton("track", {std::max(width, px(30)), height});
    name_widget(name);

    // The drag is kept as a running share, so that it can be slowed down and can pass either end.
    const ImGuiIO& io = ImGui::GetIO();
    const float length = x_on_track(1) - x_on_track(0);
    float& dragged = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("dragged"));
    std::optional<double> moved;
    if (ImGui::IsItemActivated()) {
        dragged = static_cast<float>(std::clamp(share, 0.0, 1.0));
        if (std::abs(io.MousePos.x - x_on_track(share)) > px(knob_radius)) {
            moved = dragged = std::clamp((io.MousePos.x - x_on_track(0)) / length, 0.0F, 1.0F);
        }
    } else if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && io.MouseDelta.x != 0) {
        dragged += io.MouseDelta.x / length * static_cast<float>(io.KeyShift ? fine_pace : 1);
        moved = dragged;
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float y = ImGui::GetItemRectMin().y + height / 2;
    const ImVec2 knob{x_on_track(share), y};
    list.AddRectFilled({x_on_track(0), y - px(2)}, {x_on_track(1), y + px(2)}, look().palette.line,
                       px(2));
    list.AddRectFilled({x_on_track(0), y - px(2)}, {knob.x, y + px(2)}, colour(Ink::accent, 0.6),
                       px(2));
    const bool is_in_use = ImGui::IsItemHovered() || ImGui::IsItemActive();
    list.AddCircleFilled(knob, px(is_in_use ? knob_radius : knob_radius - 1), colour(Ink::accent));
    return moved;
}

SliderUse slider_row(const SliderRow& row, float width)
{
    const IdScope id(row.id);
    const bool differs = !row.reset_help.empty();
    const float left = ImGui::GetCursorScreenPos().x;
    const float field_width = px(70);
    const auto same_line_at = [left](float offset) {
        ImGui::SameLine();
        ImGui::SetCursorScreenPos({left + offset, ImGui::GetCursorScreenPos().y});
    };

    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), px(3)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(5), px(1)});
    const float words_width = width - field_width - (differs ? ImGui::GetFrameHeight() : 0) - px(4);
    const Font font = differs ? Font::strong : Font::body;
    label(shortened(row.label, words_width, font), differs ? Ink::accent : Ink::text, font);
    tooltip(row.help);
    ImGui::SameLine();
    const float room_left = left + words_width - ImGui::GetCursorScreenPos().x;
    label(shortened(row.unit, room_left, Font::small) == row.unit ? row.unit : "", Ink::faint,
          Font::small);

    same_line_at(width - field_width);
    SliderUse use{text_field(row.id, field_text(row.value), field_width), steps_by_keys()};
    tooltip(row.help);
    if (differs) {
        same_line_at(width - field_width - ImGui::GetFrameHeight() - px(2));
        ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true); // Tab goes from field to field
        use.resets = icon_button(row.id + " reset", Icon::undo, row.reset_help);
        ImGui::PopItemFlag();
    }

    const double share = (row.knob - row.range.from) / (row.range.to - row.range.from);
    if (const auto moved = track(row.id + " slider", share, width, px(17))) {
        use.dragged = std::lerp(row.range.from, row.range.to, *moved);
    }
    ImGui::PopStyleVar(2);
    ImGui::EndGroup();
    return use;
}

SliderEdit parameter_row(const Parameter& parameter, double value, Reset reset, float width)
{
    SliderRow row{std::string(parameter.id), std::string(parameter.label),
                  std::string(parameter.unit),
                  std::string(parameter.help) + " It takes " + parameter.allowed() + "."};
    row.value = value;
    row.range = parameter.handy;
    row.knob = parameter.held(value);
    if (reset == Reset::offered) {
        row.reset_help = parameter.follows.empty()
                             ? "Back to the assignment's " + exact(parameter.start)
                             : "Follow " + std::string(parameter.follows) + " again";
    }
    const SliderUse use = slider_row(row, width);
    if (use.typed) {
        return read_typed(parameter, *use.typed);
    }
    if (use.dragged) {
        const bool wraps = parameter.kind == Kind::angle;
        return {parameter.snapped(wraps ? *use.dragged
                                        : std::clamp(*use.dragged, row.range.from, row.range.to))};
    }
    if (use.steps != 0) {
        return {parameter.snapped(value + use.steps * parameter.notch)};
    }
    return {.resets = use.resets};
}

} // namespace hitlab::gui
