#include "core/background/picture_painter.h"

#include "core/viewer/measuring.h"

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
            worker_.hand_over([this, painted] { painted_ = painted; });
        });
    }
}

} // namespace hitlab
