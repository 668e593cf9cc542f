// The part of widgets.h that can be pressed.

#include "gui/widgets/widgets.h"

#include <imgui_internal.h>

#include <algorithm>

namespace hitlab::gui {
namespace {

// An item that the mouse and the keyboard can press. Its caller draws it.
bool pressable(std::string_view name, ImVec2 size)
{
    ImGui::PushOverrideID(
        ImHashData(name.data(), name.size(), ImGui::GetID(""))); // even with ### in it
    const bool pressed = ImGui::InvisibleButton("", size, ImGuiButtonFlags_EnableNav);
    ImGui::PopID();
    name_widget(name);
    return pressed;
}

void fill_item(ImU32 fill)
{
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              ImGui::GetColorU32(fill), px(5));
}

void show_hover()
{
    if (ImGui::IsItemHovered()) {
        fill_item(colour(Ink::text, ImGui::IsItemActive() ? 0.16 : 0.08));
    }
}

} // namespace

float button_width(std::string_view words)
{
    return size_of(words).x + px(22);
}

bool button(std::string_view words, Emphasis emphasis, float width)
{
    const bool pressed =
        pressable(words, {width > 0 ? width : button_width(words), ImGui::GetFrameHeight()});
    if (emphasis == Emphasis::plain) {
        fill_item(look().palette.well);
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            ImGui::GetColorU32(look().palette.line), px(5));
    } else if (emphasis != Emphasis::quiet) {
        fill_item(colour(Ink::accent, emphasis == Emphasis::primary ? 1 : 0.16));
    }
    show_hover();
    const Ink ink = emphasis == Emphasis::plain ? Ink::text : Ink::accent;
    write_in_item(words, colour(emphasis == Emphasis::primary ? Ink::paper : ink));
    return pressed;
}

bool wide_button(std::string_view words, float width, bool selected)
{
    const ImVec2 padding{px(10), px(5)};
    const std::string lines = broken_at_spaces(words, width - 2 * padding.x);
    const bool pressed = pressable(words, {width, size_of(lines).y + 2 * padding.y});
    const ImVec2 corner = ImGui::GetItemRectMin();
    fill_item(colour(selected ? Ink::accent : Ink::paper));
    ImGui::GetWindowDrawList()->AddRect(corner, ImGui::GetItemRectMax(), colour(Ink::accent),
                                        px(5));
    show_hover();
    write_at({corner.x + padding.x, corner.y + padding.y}, lines,
             colour(selected ? Ink::paper : Ink::text));
    return pressed;
}

bool icon_button(std::string_view name, Icon icon, std::string_view help, bool enabled)
{
    ImGui::BeginDisabled(!enabled);
    const bool pressed = pressable(name, {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    show_hover();
    draw_icon(icon, item_centre(), px(12), ImGui::GetColorU32(colour(Ink::text)));
    ImGui::EndDisabled();
    tooltip(help);
    return pressed;
}

bool tab(std::string_view words, bool selected, float padding)
{
    const bool pressed = pressable(words, {size_of(words).x + 2 * padding, px(32)});
    show_hover();
    write_in_item(words, colour(selected ? Ink::accent : Ink::faint));
    if (selected) {
        const ImVec2 end = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, end.y - px(2)}, end,
                                                  colour(Ink::accent));
    }
    return pressed;
}

bool disclosure(std::string_view words)
{
    const ImGuiID id = ImGui::GetID("open");
    const bool open = ImGui::GetStateStorage()->GetBool(id);
    const float height = ImGui::GetFontSize() + px(4);
    if (pressable(words, {size_of(words).x + px(30), height})) {
        ImGui::GetStateStorage()->SetBool(id, !open);
    }
    show_hover();
    const ImVec2 corner = ImGui::GetItemRectMin();
    draw_icon(open ? Icon::down : Icon::forward, {corner.x + px(10), item_centre().y}, px(10),
              colour(Ink::faint));
    write_at({corner.x + px(24), corner.y + px(2)}, words, colour(Ink::faint));
    return open;
}

bool checkbox(std::string_view words, bool ticked)
{
    const float side = ImGui::GetFontSize();
    const bool pressed = pressable(words, {side + px(8) + size_of(words).x, side + px(1)});
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 end{corner.x + side, corner.y + side};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (ticked) {
        list.AddRectFilled(corner, end, colour(Ink::accent), px(4));
        draw_icon(Icon::tick, {corner.x + side / 2 - 0.5F, corner.y + side / 2 - 0.5F},
                  side * 0.62F, colour(Ink::paper));
    } else {
        list.AddRect(corner, end, colour(ImGui::IsItemHovered() ? Ink::accent : Ink::faint), px(4));
    }
    write_at({end.x + px(8), corner.y}, words, colour(Ink::text));
    return pressed;
}

bool row_button(std::string_view words, bool selected, float height)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool pressed =
        ImGui::Selectable("##row", selected, ImGuiSelectableFlags_SpanAllColumns, {0, height});
    name_widget(words);
    write_at(corner, words, colour(Ink::text));
    return pressed;
}

std::optional<std::size_t> choice(std::string_view name, const std::vector<std::string>& options,
                                  std::size_t current, float width)
{
    std::optional<std::size_t> chosen;
    const IdScope id(name);
    ImGui::SetNextItemWidth(width);
    if (ImGui::BeginCombo("##choice", options[current].c_str(),
                          ImGuiComboFlags_HeightLarge | ImGuiComboFlags_NoArrowButton)) {
        for (std::size_t index = 0; index < options.size(); ++index) {
            const IdScope row(index);
            if (row_button(options[index], index == current)) {
                chosen = index;
            }
            if (index == current) {
                ImGui::SetItemDefaultFocus();
            }
        }
        ImGui::EndCombo();
    }
    name_widget(name);
    draw_icon(Icon::down, {ImGui::GetItemRectMax().x - px(14), item_centre().y}, px(10),
              colour(Ink::faint));
    return chosen;
}

} // namespace hitlab::gui
