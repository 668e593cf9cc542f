#include "gui/actions/handout_action.h"

#include "gui/drawing/picture.h"
#include "kit/number_text.h"

namespace hitlab::gui {
namespace {

// On a workbench of its own, so that the one on screen stays as it is.
std::string picture_for_paper(const Opening& opening, const Shot& shot)
{
    Workbench bench(opening);
    prepare_for_a_shot(bench, shot);
    return canvas_png(bench, shot)();
}

} // namespace

void go_on_with_the_handout(Workbench& bench)
{
    if (!bench.handout) {
        return;
    }
    Handout& handout = *bench.handout;
    bool goes_on = false;
    bench.attempt([&] {
        if (handout.pictures_left() == 0) {
            handout.save();
            bench.tell("Saved " + name_of(handout.file()) + ". Open it in a browser to print it.");
            return;
        }
        bench.tell("Making the handout: " +
                   counted(static_cast<double>(handout.pictures_left()), "picture") + " to go.");
        handout.take_a_picture(bench.games(), picture_for_paper);
        goes_on = true;
    });
    if (!goes_on) {
        bench.handout.reset();
    }
    bench.wake_at(bench.now());
}

} // namespace hitlab::gui
