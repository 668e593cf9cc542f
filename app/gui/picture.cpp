#include "gui/picture.h"

#include "gui/context.h"
#include "gui/frame.h"
#include "gui/painting.h"
#include "gui/raster.h"

#include <cmath>

namespace hitlab::gui {
namespace {

ImVec2 in_pixels(Point size, double scale)
{
    return {static_cast<float>(std::round(size.x * scale)),
            static_cast<float>(std::round(size.y * scale))};
}

std::string workbench_png(Workbench& bench, const Shot& shot)
{
    constexpr int frames_to_settle = 4; // some panels learn their size from the frame before
    const Offscreen context(in_pixels(shot.size, shot.scale));
    for (int calm_frames = 0; calm_frames < frames_to_settle;) {
        build_frame(bench, 0, shot.scale);
        Offscreen::end_frame();
        calm_frames = bench.next_wake() > 0 ? calm_frames + 1 : 0; // a map may still be filling in
    }
    return encode_png(rasterise(*ImGui::GetDrawData(), colour(Ink::paper)));
}

} // namespace

std::string canvas_png(const Workbench& bench, double scale)
{
    const ImVec2 size = in_pixels({Canvas::points, Canvas::points}, scale);
    const Offscreen context(size);
    apply_appearance({bench.preferences.theme, Contrast::calm, scale});
    ImGui::NewFrame();
    {
        Canvas canvas(surface_at({0, 0}, size.x, ImGui::GetBackgroundDrawList()),
                      bench.timeline().moment().round->coordinates());
        paint(canvas, bench, Purpose::picture);
    }
    return encode_png(rasterise(Offscreen::end_frame(), colour(Ink::paper)));
}

std::string take_shot(const Opening& opening, const Shot& shot)
{
    Workbench bench(opening);
    bench.preferences.theme = shot.theme;
    bench.seek(bench.timeline().inputs().size()); // also past a lesson's question
    const bool canvas_only = shot.framing == Framing::canvas || opening.mode == Mode::classic;
    return canvas_only ? canvas_png(bench, shot.scale) : workbench_png(bench, shot);
}

} // namespace hitlab::gui
