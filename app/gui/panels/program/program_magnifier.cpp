#include "gui/drawing/program_overlays.h"
#include "gui/panels/panels.h"
#include "gui/panels/program/program.h"
#include "gui/widgets/surface.h"
#include "gui/widgets/widgets.h"

#include <cmath>

namespace hitlab::gui {
namespace {

constexpr double pixels_in_view = 16; // from the centre to a side, of a window that is 500 wide

double reach_in(const Opened& window)
{
    return pixels_in_view * std::max(window.size.x, window.size.y) / Canvas::points;
}

bool is_near_a_shape(const Pointing& pointing, const Opened& window)
{
    return pointing.shape ||
           (pointing.distance &&
            distance_between(pointing.pixel, pixel_at(window, pointing.distance->nearest)) <
                reach_in(window));
}

// In the window's pixels: the pointer, or else where the last move or click fell.
std::optional<Point> pixel_to_magnify(const OpenProgram& program)
{
    const std::optional<Opened>& window = program.so_far().drawing.window();
    if (!window || program.is_shown_by_its_tester()) {
        return std::nullopt;
    }
    if (program.pointing && is_near_a_shape(*program.pointing, *window)) {
        return program.pointing->pixel;
    }
    std::optional<Point> pixel;
    if (const Review* review = program.review(); review != nullptr && !review->theirs.empty()) {
        const std::optional<Point> spot = review->theirs.back().spot;
        pixel = spot && review->units == Units::its_own ? pixel_at(*window, *spot) : spot;
        pixel = review->round || review->units == Units::pixels ? pixel : std::nullopt;
    } else if (const auto clicks = program.session.live.playback().latest_clicks(1);
               !clicks.empty()) {
        pixel = pixel_at(*window, clicks.front().place);
    }
    return pixel && contains({0, 0, window->size.x, window->size.y}, *pixel) ? pixel : std::nullopt;
}

} // namespace

bool has_something_to_magnify(const OpenProgram& program)
{
    return pixel_to_magnify(program).has_value();
}

void draw_program_magnifier(OpenProgram& program, float size)
{
    const std::shared_ptr<const StillPicture> picture = program.picture();
    const double reach = reach_in(picture->window.value());
    const Point centre = pixel_to_magnify(program).value();
    const auto side = static_cast<int>(size * ImGui::GetIO().DisplayFramebufferScale.x);
    program.magnifier.paint(picture,
                            {{centre.x - reach, centre.y - reach}, side / (2 * reach), side, side});

    begin_region("magnifier", {size, size}, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + size, corner.y + size};
    ImGui::Dummy({size, size});
    name_widget("magnifier");
    tooltip("The magnifier enlarges the pointer's surroundings, or else the last click or shot.");
    if (const std::optional<PaintedPicture>& painted = program.magnifier.painted()) {
        draw_pixels("magnifier", painted->pixels, corner, end);
        const Point first = painted->viewport.corner;
        const double span = painted->viewport.width / painted->viewport.scale;
        const Surface surface = inset_at(corner, size);
        paint_overlays(surface, {first.x, first.y, first.x + span, first.y + span}, program,
                       Purpose::inset);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (program.pointing && program.pointing->pixel == centre) {
        list.AddCircle({corner.x + size / 2, corner.y + size / 2}, px(3),
                       inks_on(picture->background())[static_cast<std::size_t>(Ink::text)], 0,
                       px(1.5));
    }
    draw_magnification(corner, size / (2 * reach) / look().appearance.scale);
    list.AddRect(corner, end, look().palette.line);
    end_region();
}

} // namespace hitlab::gui
