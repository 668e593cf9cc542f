#include "gui/platform/shot.h"

#include "gui/drawing/picture.h"
#include "gui/offscreen/offscreen.h"
#include "gui/offscreen/raster.h"
#include "gui/panels/frame.h"

namespace hitlab::gui {
namespace {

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

std::string take_shot(const Opening& opening, const Shot& shot)
{
    Workbench bench(opening);
    bench.preferences.theme = shot.theme;
    bench.session().seek(bench.timeline().inputs().size()); // also past a lesson's question
    const bool canvas_only = shot.framing == Framing::canvas || opening.mode == Mode::classic;
    return canvas_only ? canvas_png(bench, shot.scale) : workbench_png(bench, shot);
}

} // namespace hitlab::gui
