#pragma once

#include "core/screen.h"

#ifdef HITLAB_HAS_A_WINDOW
#include "gui/drawing/picture.h"
#include "gui/platform/main_loop.h"
#include "gui/platform/shot.h"
#endif

namespace hitlab {

inline Screen screen_of_this_build()
{
#ifdef HITLAB_HAS_A_WINDOW
    return {gui::run_window, gui::take_shot, gui::png_of_a_play};
#else
    return {};
#endif
}

} // namespace hitlab
