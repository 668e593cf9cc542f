#include "gui/widgets/widgets.h"

#include <imgui_internal.h>
#include <implot.h>

#include <algorithm>

namespace hitlab::gui {
namespace {

constexpr std::size_t longest_text = 6000; // bytes; breaking more into lines would slow each frame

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

ImVec2 item_centre()
{
    return ImGui::GetCurrentContext()->LastItemData.Rect.GetCenter();
}

void write_centred(std::string_view words, ImU32 ink)
{
    const ImVec2 size = size_of(words);
    write_at({item_centre().x - size.x / 2, item_centre().y - size.y / 2}, words, ink);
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

// ImGui would also break a line after any full stop, and so read 1.46 as "1." and "46".
std::string broken_at_spaces(std::string_view words, float width)
{
    std::string broken(words);
    std::size_t line_start = 0;
    std::size_t last_space = 0;
    for (std::size_t end = 0; end <= broken.size(); ++end) {
        if (end < broken.size() && broken[end] != ' ' && broken[end] != '\n') {
            continue;
        }
        if (last_space > line_start &&
            size_of(words.substr(line_start, end - line_start)).x > width) {
            broken[last_space] = '\n';
            line_start = last_space + 1;
        }
        last_space = end;
        if (end < broken.size() && broken[end] == '\n') {
            line_start = end + 1;
        }
    }
    return broken;
}

} // namespace

void observe(std::string_view words)
{
    if (look().observer != nullptr) {
        look().observer->saw_text(words);
    }
}

void name_widget(std::string_view name)
{
    if (look().observer != nullptr && ImGui::IsItemVisible()) {
        look().observer->saw_widget(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    }
}

ImVec2 size_of(std::string_view words)
{
    return words.empty() ? ImVec2(0, ImGui::GetFontSize())
                         : ImGui::CalcTextSize(words.data(), words.data() + words.size());
}

void write_at(ImVec2 corner, std::string_view words, ImU32 ink)
{
    observe(words);
    if (!words.empty()) {
        ImGui::GetWindowDrawList()->AddText(ImFloor(corner), ImGui::GetColorU32(ink), words.data(),
                                            words.data() + words.size());
    }
}

void text(std::string_view words, Ink ink, Font font)
{
    if (words.empty()) {
        return;
    }
    std::string cut;
    if (words.size() > longest_text) {
        cut = std::string(words.substr(0, std::min(longest_text, words.rfind(' ', longest_text)))) +
              " ... (The rest is too long to show.)";
        words = cut;
    }
    observe(words);
    const UseFont use(font);
    const float wrap_at =
        std::max(ImGui::GetCurrentWindowRead()->DC.TextWrapPos, 0.0F); // 0: the edge
    const std::string lines = broken_at_spaces(
        words, ImGui::CalcWrapWidthForPos(ImGui::GetCursorScreenPos(), wrap_at) - 1);
    ImGui::PushStyleColor(ImGuiCol_Text, colour(ink));
    ImGui::PushTextWrapPos(wrap_at); // still needed for one very long word
    ImGui::TextUnformatted(lines.data(), lines.data() + lines.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void label(std::string_view words, Ink ink, Font font)
{
    const float height = ImGui::GetFrameHeight();
    const UseFont use(font);
    ImGui::Dummy({size_of(words).x, height});
    write_centred(words, colour(ink));
}

void section(std::string_view title)
{
    if (ImGui::GetCursorPosY() > px(20)) {
        gap(2);
        ImGui::Separator();
    }
    label(title, Ink::text, Font::heading);
}

void mark(Tone tone)
{
    const float size = ImGui::GetFontSize();
    ImGui::Dummy({size * 0.9F, size});
    draw_icon(tone == Tone::bad ? Icon::cross : Icon::tick, item_centre(), size * 0.7F,
              colour(ink_of(tone)));
    ImGui::SameLine();
}

std::string with_system_keys(std::string_view words)
{
    std::string named(words);
    while (ImGui::GetIO().ConfigMacOSXBehaviors && named.find("Ctrl+") != std::string::npos) {
        named.replace(named.find("Ctrl+"), std::string_view("Ctrl").size(), "Cmd");
    }
    return named;
}

void tooltip(std::string_view words)
{
    if (!words.empty() && !ImGui::IsItemActive() && ImGui::BeginItemTooltip()) {
        ImGui::PushTextWrapPos(px(300));
        text(with_system_keys(words));
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

void gap(double points)
{
    ImGui::Dummy({0, px(points)});
}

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
    write_centred(words, colour(emphasis == Emphasis::primary ? Ink::paper : ink));
    return pressed;
}

bool wide_button(std::string_view words, float width)
{
    const ImVec2 padding{px(10), px(5)};
    const std::string lines = broken_at_spaces(words, width - 2 * padding.x);
    const bool pressed = pressable(words, {width, size_of(lines).y + 2 * padding.y});
    const ImVec2 corner = ImGui::GetItemRectMin();
    fill_item(colour(Ink::paper));
    ImGui::GetWindowDrawList()->AddRect(corner, ImGui::GetItemRectMax(), colour(Ink::accent),
                                        px(5));
    show_hover();
    write_at({corner.x + padding.x, corner.y + padding.y}, lines, colour(Ink::text));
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
    write_centred(words, colour(selected ? Ink::accent : Ink::faint));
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

void same_line_right(float width)
{
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

void same_line_if_it_fits(float width)
{
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) {
        ImGui::NewLine();
    }
}

void begin_region(const char* name, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags)
{
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::BeginChild(name, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)},
                      ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding, flags);
    ImGui::PopStyleVar();
}

void end_region()
{
    ImGui::EndChild();
}

bool begin_dialog(const char* title, Point size)
{
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(
        {std::min(px(size.x), display.x - px(16)), std::min(px(size.y), display.y - px(16))});
    return ImGui::BeginPopupModal(title, nullptr,
                                  ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                                      ImGuiWindowFlags_NoSavedSettings);
}

bool begin_plot(ImVec2 size, int flags)
{
    return ImPlot::BeginPlot("##plot", size, flags | ImPlotFlags_CanvasOnly | ImPlotFlags_NoFrame);
}

Card::Card(Ink tint)
{
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour(tint, 0.09));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(7));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    ImGui::BeginChild("card", {0, 0},
                      ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding |
                          ImGuiChildFlags_AutoResizeY);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
}

Card::~Card()
{
    ImGui::EndChild();
}

} // namespace hitlab::gui
