#include "core/background/picture_painter.h"

#include "core/viewer/measuring.h"

#include <utility>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace hitlab {
namespace {

constexpr std::size_t shapes_of_a_large_picture = 5000;

// A large picture keeps two cores busy. Elsewhere than on Linux this would slow the whole process.
void let_the_frame_go_first()
{
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, 10);
#endif
}

} // namespace

void PicturePainter::paint(const std::shared_ptr<const StillPicture>& picture,
                           const Viewport& viewport)
{
    if (worker_.is_busy() &&
        shapes_under_way_ > shapes_of_a_large_picture + 2 * picture->shapes.size()) {
        worker_.cancel();
        shapes_under_way_ = 0;
    }
    if (!worker_.is_busy() &&
        (!painted_ || painted_->picture != picture || painted_->viewport != viewport)) {
        shapes_under_way_ = picture->shapes.size();
        worker_.start([this, picture, viewport] {
            let_the_frame_go_first();
            const PaintedPicture painted{
                picture, viewport,
                std::make_shared<Pixels>(paint_picture(*picture, viewport, worker_.cancel_flag())),
                ink_outside(*picture)};
            worker_.hand_over([this, painted] { take(painted); });
        });
    }
}

void PicturePainter::take(const PaintedPicture& painted)
{
    shapes_under_way_ = 0;
    std::optional<PaintedPicture> old = std::exchange(painted_, painted);
    if (old && old->picture->shapes.size() > shapes_of_a_large_picture) {
        worker_.discard(std::move(old->picture));
    }
}

} // namespace hitlab
