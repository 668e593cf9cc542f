#pragma once

#include "gui/widgets/context.h"

namespace hitlab::gui {

ImVec2 in_pixels(Point size, double scale);

// A context with no window and no OpenGL, for pictures and tests.
class Offscreen : public Context {
public:
    explicit Offscreen(ImVec2 size);

    static const ImDrawData& end_frame();

private:
    std::string clipboard_;
};

} // namespace hitlab::gui
