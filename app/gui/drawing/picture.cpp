#include "gui/drawing/picture.h"

#include "gui/drawing/program_overlays.h"
#include "gui/offscreen/offscreen.h"
#include "gui/offscreen/raster.h"
#include "gui/widgets/surface.h"

namespace hitlab::gui {

namespace {

void paste(Image& image, const Pixels& pixels, Point corner)
{
    const std::uint32_t* argb = pixels.argb.data();
    for (int row = 0; row < pixels.height; ++row) {
        const int first =
            (static_cast<int>(corner.y) + row) * image.width + static_cast<int>(corner.x);
        std::uint8_t* rgb = &image.rgb[3 * static_cast<std::size_t>(first)];
        for (int column = 0; column < pixels.width; ++column, ++argb) {
            for (const unsigned shift : {16U, 8U, 0U}) {
                *rgb++ = static_cast<std::uint8_t>(*argb >> shift);
            }
        }
    }
}

// Paints all that goes over the program's own picture, and gives that picture if there is one.
std::shared_ptr<const StillPicture> paint_over_the_picture(const Workbench& bench,
                                                           const Surface& surface)
{
    const OpenProgram* program = bench.program();
    if (bench.page() != Page::program) {
        Canvas canvas(surface, bench.view().round->coordinates());
        paint(canvas, bench, Purpose::picture);
    } else if (program->is_shown_by_its_tester()) {
        paint_as_its_tester_shows_it(surface, *program, Purpose::picture);
    } else if (const std::optional<Opened> window = program->picture()->window) {
        paint_overlays(surface, WindowFit(*window, surface.size).square(), *program,
                       Purpose::picture);
        return program->picture();
    }
    return nullptr;
}

using PaintOver = std::function<std::shared_ptr<const StillPicture>(const Surface&)>;

std::function<std::string()> png_of(Theme theme, double side, double scale,
                                    const PaintOver& paint_over)
{
    const ImVec2 size = in_pixels({side, side}, scale);
    const Offscreen context(size);
    apply_appearance({theme, Contrast::calm, scale});
    ImGui::NewFrame();
    Surface surface = surface_at({0, 0}, size.x, ImGui::GetBackgroundDrawList());
    surface.scale = size.x / side;
    const std::shared_ptr<const StillPicture> picture = paint_over(surface);
    return [picture, mesh = Mesh(Offscreen::end_frame()),
            paper = picture ? look().palette.backdrop : colour(Ink::paper)] {
        Image image = plain_image(mesh.size, paper);
        if (picture) {
            const WindowFit fit(picture->window.value(), mesh.size.x);
            paste(image, paint_picture(*picture, fit.viewport()), fit.offset);
        }
        return encode_png(rasterise(mesh, std::move(image)));
    };
}

} // namespace

void prepare_for_a_shot(Workbench& bench, const Shot& shot)
{
    bench.preferences.theme = shot.theme;
    if (shot.when == When::after_reveal) {
        bench.session().reveal();
    }
}

std::function<std::string()> canvas_png(const Workbench& bench, const Shot& shot)
{
    return png_of(
        bench.preferences.theme, shot.canvas_side, shot.scale,
        [&bench](const Surface& surface) { return paint_over_the_picture(bench, surface); });
}

std::string png_of_a_play(const StillPicture& picture, const Review& review)
{
    constexpr double side = 360; // points, so that its labels can be read on paper
    constexpr double scale = 2;
    return png_of(Theme::light, side, scale, [&](const Surface& surface) {
        paint_usual_overlays(surface, picture, review);
        return std::make_shared<const StillPicture>(picture);
    })();
}

} // namespace hitlab::gui
