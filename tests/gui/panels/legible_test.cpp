// What the canvas and History really show, read from their pixels and their words.

#include "gui/actions/file_actions.h"
#include "gui/driver.h"
#include "gui/offscreen/raster.h"
#include "gui/widgets/look.h"
#include "numbers/digits.h"
#include "support/scratch.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

int green_pixels()
{
    const gui::Image image = gui::rasterise(*ImGui::GetDrawData(), IM_COL32_WHITE);
    int count = 0;
    for (std::size_t at = 0; at < image.rgb.size(); at += 3) {
        const int green = image.rgb[at + 1];
        count += green > image.rgb[at] + 30 && green > image.rgb[at + 2] + 20 ? 1 : 0;
    }
    return count;
}

int green_pixels_beside_history(const std::string& run)
{
    Driver app(run);
    app.click("History");
    app.wait(3);
    return green_pixels();
}

// Where the font puts ink for a text that is centred on the origin.
Box ink_of_text(const std::string& text)
{
    constexpr float enlarged = 10;
    constexpr auto size = static_cast<float>(enlarged * numbers::digit_size);
    ImFontBaked& font = *gui::look().regular->GetFontBaked(size);
    float pen = 0;
    for (const char letter : text) {
        pen -= font.FindGlyph(static_cast<ImWchar>(letter))->AdvanceX / 2;
    }
    Box ink;
    for (const char letter : text) {
        const ImFontGlyph glyph = *font.FindGlyph(static_cast<ImWchar>(letter));
        ink = {std::min<double>(ink.left, (pen + glyph.X0) / enlarged),
               std::min<double>(ink.bottom, (glyph.Y0 - size / 2) / enlarged),
               std::max<double>(ink.right, (pen + glyph.X1) / enlarged),
               std::max<double>(ink.top, (glyph.Y1 - size / 2) / enlarged)};
        pen += glyph.AdvanceX;
    }
    return ink;
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("legible: nothing is green about a verdict that is wrong or may be")
{
    const std::string shot = "game='target'\nmistake='no_upper_bounds'\ninputs=";
    CHECK(green_pixels_beside_history(shot + "['fire 67 9.5']") > 0);
    CHECK(green_pixels_beside_history(shot + "['fire 67 10']") == 0);
    CHECK(green_pixels_beside_history("game='target'\nmystery=1\ninputs=['fire 67 9.5']") == 0);

    const std::string click = "game='numbers'\nseed=1240\nmistake='square_area'\ninputs=";
    CHECK(green_pixels_beside_history(click + "['click 0 0', 'click 207 127']") > 0);
    CHECK(green_pixels_beside_history(click + "['click 0 0', 'click 210 130']") == 0);
}

TEST_CASE("legible: the box that counts as a number's digits fits their ink")
{
    const Driver app("game='numbers'");
    for (const int value : {0, 4, 9, 25, 100, -8, -999}) {
        CAPTURE(value);
        const Box ink = ink_of_text(std::to_string(value));
        const Box box = numbers::box_of_digits({value, {0, 0}});
        for (const double spare : {ink.left - box.left, box.right - ink.right,
                                   ink.bottom - box.bottom, box.top - ink.top}) {
            CHECK(spare > -0.25);
            CHECK(spare < 1.5);
        }
    }
}

TEST_CASE("legible: History lists earlier hints and rounds no figure onto a limit")
{
    {
        Driver app("game='target'\ninputs=['fire 50 3', 'fire 67 9.05301', 'fire 67 9.5']");
        app.click("History");
        app.wait(3);
        CHECK(app.sees("Try a greater angle. Use more force"));
        CHECK(app.sees("fire 67 9.05301"));
    }
    Driver app("game='numbers'\nseed=1240\ninputs=['click 0 0', 'click 211.004 126', 'click 0 0']");
    app.click("History");
    CHECK(app.sees("oops5.004"));
}

TEST_SUITE_END();
