#include "gui/drawing/picture.h"

#include "gui/drawing/painting.h"
#include "gui/offscreen/offscreen.h"
#include "gui/offscreen/raster.h"

namespace hitlab::gui {

void pose(Workbench& bench, const Shot& shot)
{
    bench.preferences.theme = shot.theme;
    if (shot.when == When::after_reveal) {
        bench.session().reveal();
    }
}

std::function<std::string()> canvas_png(const Workbench& bench, double scale)
{
    const ImVec2 size = in_pixels({Canvas::points, Canvas::points}, scale);
    const Offscreen context(size);
    apply_appearance({bench.preferences.theme, Contrast::calm, scale});
    ImGui::NewFrame();
    {
        Canvas canvas(surface_at({0, 0}, size.x, ImGui::GetBackgroundDrawList()),
                      bench.view().round->coordinates());
        paint(canvas, bench, Purpose::picture);
    }
    return [mesh = Mesh(Offscreen::end_frame()), paper = colour(Ink::paper)] {
        return encode_png(rasterise(mesh, paper));
    };
}

} // namespace hitlab::gui
