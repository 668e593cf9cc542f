#pragma once

#include "core/background/worker.h"
#include "core/viewer/painter.h"

namespace hitlab {

struct PaintedPicture {
    std::shared_ptr<const StillPicture> picture;
    Viewport viewport;
    std::shared_ptr<const Pixels> pixels;
    std::vector<Point> ink_outside; // in the window's pixels
};

// Paints a program's picture away from the frame, since it may have 200,000 shapes. While it is at
// work, any newer picture waits, and only the newest of those is painted. One that is far smaller
// does not wait, as after a runaway value has been dragged back.
class PicturePainter {
public:
    explicit PicturePainter(Wake wake) : worker_(std::move(wake)) {}

    void collect() { worker_.collect(); } // call it before each frame
    void paint(const std::shared_ptr<const StillPicture>& picture, const Viewport& viewport);
    const std::optional<PaintedPicture>& painted() const { return painted_; } // the latest
    Worker& worker() { return worker_; }

private:
    void take(const PaintedPicture& painted);

    std::optional<PaintedPicture> painted_;
    std::size_t shapes_under_way_ = 0;
    Worker worker_;
};

} // namespace hitlab
