#include "core/background/picture_painter.h"

#include "core/viewer/measuring.h"

#include <utility>

namespace hitlab {

void PicturePainter::paint(const std::shared_ptr<const StillPicture>& picture,
                           const Viewport& viewport)
{
    if (!worker_.is_busy() &&
        (!painted_ || painted_->picture != picture || painted_->viewport != viewport)) {
        worker_.start([this, picture, viewport] {
            const PaintedPicture painted{
                picture, viewport, std::make_shared<Pixels>(paint_picture(*picture, viewport)),
                ink_outside(*picture)};
            worker_.hand_over([this, painted] { take(painted); });
        });
    }
}

void PicturePainter::take(const PaintedPicture& painted)
{
    constexpr std::size_t shapes_of_a_large_picture = 5000;
    std::optional<PaintedPicture> old = std::exchange(painted_, painted);
    if (old && old->picture->shapes.size() > shapes_of_a_large_picture) {
        worker_.discard(std::move(old->picture));
    }
}

} // namespace hitlab
