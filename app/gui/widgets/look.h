#pragma once

// Colours, fonts and scale.

#include "core/screen.h"
#include "core/text/hidden_names.h"
#include "kit/canvas.h"

#include <imgui.h>

#include <map>

namespace hitlab::gui {

enum class Contrast { calm, high };
enum class Font { body, small, strong, heading, title, code };

struct Appearance {
    Theme theme = Theme::light;
    Contrast contrast = Contrast::calm;
    double scale = 1; // screen pixels in a point

    bool operator==(const Appearance&) const = default;
};

// The panels have the colour of Ink::paper.
struct Palette {
    ImU32 backdrop = 0; // round the canvas
    ImU32 well = 0;     // fields, buttons and code
    ImU32 line = 0;
    std::array<std::uint32_t, ink_count> inks{};
};

// Lets a test find widgets by name and read what was written, as a person would from the screen.
struct Observer {
    virtual ~Observer() = default;
    virtual void saw_widget(std::string_view name, ImVec2 first, ImVec2 last) = 0;
    virtual void saw_text(std::string_view text) = 0;
};

struct Texture {
    ImTextureData data;
    std::shared_ptr<const Pixels> holds;
};

struct Look {
    Appearance appearance;
    Palette palette;
    ImFont* regular = nullptr;
    ImFont* bold = nullptr;
    ImFont* code = nullptr;
    HiddenNames hidden_names; // from all that is written
    bool shows_tooltips = true;
    Observer* observer = nullptr;
    std::map<std::pair<std::string, int>, Texture> textures; // by name and side
};

Look& look(); // of the current ImGui context
void load_fonts();
void apply_appearance(Appearance appearance); // between frames

float px(double points); // in whole screen pixels
Point window_in_points();
ImU32 colour(Ink ink, double opacity = 1);
Ink ink_of(Tone tone);
std::array<std::uint32_t, ink_count> inks_on(std::uint32_t background); // 0xRRGGBB, in any theme

class UseFont {
public:
    explicit UseFont(Font font);
    UseFont(const UseFont&) = delete;
    UseFont& operator=(const UseFont&) = delete;
    ~UseFont() { ImGui::PopFont(); }
};

} // namespace hitlab::gui
