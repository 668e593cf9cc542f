#include "gui/driver.h"
#include "gui/offscreen/raster.h"
#include "gui/platform/repainting.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

struct Shown {
    std::vector<gui::Patch> patches = gui::patches_of(*ImGui::GetDrawData(), IM_COL32_WHITE);
    gui::Image image = gui::rasterise(*ImGui::GetDrawData(), IM_COL32_WHITE);
};

// Gives the share of the window that would be painted again.
double check_the_changed_area(const Shown& before, const Shown& now)
{
    const ImVec4 area = gui::changed_area(before.patches, now.patches);
    const auto width = static_cast<std::size_t>(now.image.width);
    int inside = 0;
    int outside = 0;
    for (std::size_t byte = 0; byte < now.image.rgb.size(); ++byte) {
        if (before.image.rgb[byte] != now.image.rgb[byte]) {
            const std::size_t row = byte / 3 / width;
            const auto x = static_cast<float>(byte / 3 % width);
            const auto y = static_cast<float>(row);
            ++(x >= area.x && x < area.z && y >= area.y && y < area.w ? inside : outside);
        }
    }
    CHECK(inside > 0);
    CHECK(outside == 0);
    return (area.z - area.x) * (area.w - area.y) / (1280.0 * 720);
}

} // namespace

TEST_CASE("repainting: a tick of the clock takes under half the window, and no change is missed" *
          doctest::test_suite("gui"))
{
    Driver app("game='numbers'\nseed=1\ninputs=['click 1 1']");
    app.wait(9.2);
    const Shown at_nine;
    app.frame();
    CHECK(gui::is_empty(gui::changed_area(at_nine.patches, Shown().patches)));

    app.wait(1);
    const Shown at_ten;
    CHECK(check_the_changed_area(at_nine, at_ten) < 0.5);

    app.move_to(app.area_of("Restart").at(0.5F));
    check_the_changed_area(at_ten, Shown());
}
