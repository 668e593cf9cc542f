#include "gui/platform/shot.h"

#include "gui/drawing/picture.h"
#include "gui/offscreen/offscreen.h"
#include "gui/offscreen/raster.h"
#include "gui/panels/frame.h"

namespace hitlab::gui {
namespace {

// Until maps have filled in, tests have ended, and a shot that they show has landed.
void draw_until_calm(Workbench& bench, double scale)
{
    constexpr int frames_to_settle = 4; // some panels learn their size from the frame before
    constexpr double longest_animation = 60;
    for (int calm_frames = 0; calm_frames < frames_to_settle;) {
        const bool is_animating = bench.session().next_change() != never;
        build_frame(bench, bench.now() + (is_animating ? longest_animation : 0), scale);
        Offscreen::end_frame();
        const bool is_busy = bench.wait_for_a_worker() || bench.next_wake() <= bench.now();
        calm_frames = is_busy || is_animating ? 0 : calm_frames + 1;
    }
}

// An animation is shown as it stands after as long as `hitlab run` gives it.
void draw_until_the_program_is_calm(Workbench& bench, double scale)
{
    constexpr double seconds_of_an_animation = 10;
    draw_until_calm(bench, scale);
    if (OpenProgram* program = bench.program()) {
        program->session.live.skip(seconds_of_an_animation);
        draw_until_calm(bench, scale);
        if (program->session.tests.testing() == Testing::stopped) {
            throw std::runtime_error(program->session.tests.why_stopped());
        }
    }
}

std::string workbench_png(Workbench& bench, const Shot& shot)
{
    const Offscreen context(in_pixels(shot.size, shot.scale));
    draw_until_the_program_is_calm(bench, shot.scale);
    return encode_png(rasterise(*ImGui::GetDrawData(), colour(Ink::paper)));
}

} // namespace

std::string take_shot(const Opening& opening, const Shot& shot)
{
    Workbench bench(opening);
    prepare_for_a_shot(bench, shot);
    const bool has_a_canvas = !opening.download && !opening.assignment;
    const bool canvas_only =
        has_a_canvas && (shot.framing == Framing::canvas || opening.mode == Mode::classic);
    if (canvas_only && opening.program) {
        const Offscreen context(in_pixels(shot.size, 1));
        draw_until_the_program_is_calm(bench, 1);
    }
    return canvas_only ? canvas_png(bench, shot)() : workbench_png(bench, shot);
}

} // namespace hitlab::gui
