// The part of widgets.h that writes words.

#include "gui/widgets/widgets.h"

#include <imgui_internal.h>

#include <algorithm>

namespace hitlab::gui {
namespace {

constexpr std::size_t longest_text = 6000; // bytes; breaking more into lines would slow each frame

} // namespace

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

std::string shortened(std::string_view words, float width, Font font)
{
    const UseFont use(font);
    if (size_of(words).x <= width) {
        return std::string(words);
    }
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(1.0F, width - size_of("...").x),
                                    0, words.data(), words.data() + words.size(), &end);
    return std::string(words.data(), end) + "...";
}

void write_at(ImVec2 corner, std::string_view words, ImU32 ink)
{
    std::string masked;
    if (!look().hidden_names.is_empty()) {
        words = masked = look().hidden_names.masked(words);
    }
    observe(words);
    if (!words.empty()) {
        ImGui::GetWindowDrawList()->AddText(ImFloor(corner), ImGui::GetColorU32(ink), words.data(),
                                            words.data() + words.size());
    }
}

ImVec2 item_centre()
{
    return ImGui::GetCurrentContext()->LastItemData.Rect.GetCenter();
}

void write_in_item(std::string_view words, ImU32 ink)
{
    const ImVec2 size = size_of(words);
    write_at({item_centre().x - size.x / 2, item_centre().y - size.y / 2}, words, ink);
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
    if (!look().hidden_names.is_empty()) {
        words = cut = look().hidden_names.masked(words);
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
    write_in_item(words, colour(ink));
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
    if (tone != Tone::neutral) {
        draw_icon(tone == Tone::bad ? Icon::cross : Icon::tick, item_centre(), size * 0.7F,
                  colour(ink_of(tone)));
    }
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
    if (look().shows_tooltips && !words.empty() && !ImGui::IsItemActive() &&
        ImGui::BeginItemTooltip()) {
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

} // namespace hitlab::gui
