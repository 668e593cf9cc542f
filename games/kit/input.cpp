#include "kit/input.h"

namespace hitlab {

Action click_action(Box area)
{
    // A typed click may land beside the canvas: a hit circle can reach over its edge.
    const auto coordinate = [](std::string_view id, Range shown) {
        return Parameter{.id = id,
                         .label = id,
                         .unit = "px",
                         .start = (shown.from + shown.to) / 2,
                         .limits = {-100'000, 100'000},
                         .handy = shown,
                         .kind = Kind::pixel,
                         .help = "Where the click lands."};
    };
    return {"click",
            Control::click,
            {coordinate("x", {area.left, area.right}), coordinate("y", {area.bottom, area.top})}};
}

} // namespace hitlab
