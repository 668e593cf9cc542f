#include "gui/widgets/look.h"

#include "core/pictures/colour_names.h"
#include "core/pictures/fonts.h"

#include <implot.h>

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr float body_size = 17;

constexpr ImU32 rgb(ImU32 hex)
{
    return IM_COL32(hex >> 16U, hex >> 8U & 0xFFU, hex & 0xFFU, 0xFFU);
}

// The inks are in the order of Ink: paper, text, faint, accent, good, bad, measure, ghost, glow.
constexpr Palette light{rgb(0xEEF0F3),
                        rgb(0xF1F3F6),
                        rgb(0xD5DAE1),
                        {rgb(0xFFFFFF), rgb(0x1B2330), rgb(0x5F6B7C), rgb(0x1F5FE0), rgb(0x14793A),
                         rgb(0xC62828), rgb(0xA85408), rgb(0x7A36D9), rgb(0xF7C600)}};
constexpr Palette dark{rgb(0x12151B),
                       rgb(0x272E3A),
                       rgb(0x3A4352),
                       {rgb(0x1B2029), rgb(0xE6EAF0), rgb(0x9AA6B8), rgb(0x6FA5FF), rgb(0x55CF85),
                        rgb(0xFF8079), rgb(0xF0B055), rgb(0xC3A0FF), rgb(0xC9A400)}};

Palette palette_for(Appearance appearance)
{
    const bool is_dark = appearance.theme == Theme::dark;
    Palette palette = is_dark ? dark : light;
    if (appearance.contrast == Contrast::high) {
        const auto set = [&](Ink ink, ImU32 hex) {
            palette.inks[static_cast<std::size_t>(ink)] = rgb(hex);
        };
        set(Ink::paper, is_dark ? 0x000000 : 0xFFFFFF);
        set(Ink::text, is_dark ? 0xFFFFFF : 0x000000);
        set(Ink::faint, is_dark ? 0xD0D6E0 : 0x333B47);
        palette.line = rgb(is_dark ? 0x7C8798 : 0x8B95A3);
    }
    return palette;
}

void set_colours(ImGuiStyle& style)
{
    const Palette& palette = look().palette;
    const auto set = [&style](ImU32 value, std::initializer_list<ImGuiCol> roles) {
        for (const ImGuiCol role : roles) {
            style.Colors[role] = ImGui::ColorConvertU32ToFloat4(value);
        }
    };
    set(colour(Ink::text), {ImGuiCol_Text, ImGuiCol_InputTextCursor});
    set(colour(Ink::faint), {ImGuiCol_TextDisabled});
    set(colour(Ink::paper), {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg});
    set(palette.well, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TableHeaderBg, ImGuiCol_TitleBg,
                       ImGuiCol_TitleBgActive});
    set(palette.line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab,
                       ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(colour(Ink::accent, 0.12),
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_Header, ImGuiCol_HeaderHovered});
    set(colour(Ink::accent, 0.25), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive,
                                    ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    set(colour(Ink::accent), {ImGuiCol_CheckMark, ImGuiCol_NavCursor, ImGuiCol_TextLink,
                              ImGuiCol_PlotHistogram, ImGuiCol_ScrollbarGrabActive});
    set(colour(Ink::faint, 0.6), {ImGuiCol_ScrollbarGrabHovered});
    set(IM_COL32(0, 0, 0, 90), {ImGuiCol_ModalWindowDimBg});
    set(0, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
}

void set_plot_style()
{
    ImPlotStyle& style = ImPlot::GetStyle();
    style.PlotPadding = {px(12), px(6)};
    style.LabelPadding = {px(4), px(2)};
    style.PlotMinSize = {px(40), px(40)};
    style.Colors[ImPlotCol_FrameBg] = {0, 0, 0, 0};
    style.Colors[ImPlotCol_PlotBg] = {0, 0, 0, 0};
    style.Colors[ImPlotCol_AxisText] = ImGui::ColorConvertU32ToFloat4(colour(Ink::faint));
    style.Colors[ImPlotCol_AxisGrid] = ImGui::ColorConvertU32ToFloat4(colour(Ink::faint, 0.2));
}

} // namespace

Look& look()
{
    return *static_cast<Look*>(ImGui::GetIO().UserData);
}

void load_fonts()
{
    const auto load = [](const EmbeddedFile& file) {
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false; // and it only reads them
        return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.bytes.data()),
                                                          static_cast<int>(file.bytes.size()),
                                                          body_size, &config);
    };
    const std::vector<EmbeddedFile> files = font_files();
    look().regular = load(files[0]);
    look().bold = load(files[1]);
    look().code = load(files[2]);
}

void apply_appearance(Appearance appearance)
{
    look().appearance = appearance;
    look().palette = palette_for(appearance);

    ImGuiStyle style;
    style.FontSizeBase = body_size;
    style.FontScaleMain = static_cast<float>(appearance.scale);
    style.WindowPadding = {px(14), px(10)};
    style.FramePadding = {px(9), px(5)};
    style.ItemSpacing = {px(8), px(6)};
    style.ItemInnerSpacing = {px(8), px(4)};
    style.CellPadding = {px(6), px(3)};
    style.IndentSpacing = px(24);
    style.ScrollbarSize = px(11);
    style.FrameRounding = px(5);
    style.PopupRounding = px(7);
    style.WindowRounding = px(7);

    style.FrameBorderSize = 1;
    style.DisabledAlpha = 0.4F;
    style.CircleTessellationMaxError = 0.15F;
    set_colours(style);
    ImGui::GetStyle() = style;
    set_plot_style();
}

float px(double points)
{
    return static_cast<float>(std::round(points * look().appearance.scale));
}

Point window_in_points()
{
    const ImVec2 pixels = ImGui::GetIO().DisplaySize;
    return {pixels.x / look().appearance.scale, pixels.y / look().appearance.scale};
}

ImU32 colour(Ink ink, double opacity)
{
    return with_opacity(look().palette.inks[static_cast<std::size_t>(ink)], opacity);
}

Ink ink_of(Tone tone)
{
    if (tone == Tone::neutral) {
        return Ink::text;
    }
    return tone == Tone::good ? Ink::good : Ink::bad;
}

std::array<std::uint32_t, ink_count> inks_on(std::uint32_t background)
{
    return (is_dark(background) ? dark : light).inks;
}

UseFont::UseFont(Font font)
{
    switch (font) {
    case Font::body:
        ImGui::PushFont(look().regular, body_size);
        break;
    case Font::small:
        ImGui::PushFont(look().regular, 15);
        break;
    case Font::strong:
        ImGui::PushFont(look().bold, body_size);
        break;
    case Font::heading:
        ImGui::PushFont(look().bold, 19);
        break;
    case Font::title:
        ImGui::PushFont(look().bold, 23);
        break;
    case Font::code:
        ImGui::PushFont(look().code, 15);
        break;
    }
}

} // namespace hitlab::gui
