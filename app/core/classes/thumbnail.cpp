#include "core/classes/thumbnail.h"

#include "core/model/ink/figures.h"
#include "core/pictures/pixels.h"
#include "core/viewer/measuring.h"
#include "core/viewer/painter.h"

namespace hitlab {

std::string thumbnail_of(const StillPicture& picture, Crop crop)
{
    constexpr double margin = 1.2; // times the ink's size
    const Opened& window = picture.window.value();
    const Box whole{0, 0, window.size.x, window.size.y};
    std::optional<Box> ink;
    for (const StandingShape& standing : picture.shapes) {
        if (!standing.is_a_layer() ||
            standing.shape().form != Form::image) { // that one fills the window
            const Box box = bounds_of_points(outline_in_pixels(standing.shape(), window));
            ink = holding_both(ink.value_or(box), box);
        }
    }
    Box shown = crop == Crop::to_its_ink ? within(ink.value_or(whole), whole) : whole;
    shown = shown.left <= shown.right && shown.bottom <= shown.top ? shown : whole;
    const double longest = std::max(window.size.x, window.size.y);
    const double side =
        std::min(longest, std::max({margin * (shown.right - shown.left),
                                    margin * (shown.top - shown.bottom), longest / 4}));
    const auto start = [side](double middle, double length) {
        return side < length ? std::clamp(middle - side / 2, 0.0, length - side)
                             : (length - side) / 2;
    };
    return as_png(paint_picture(picture, {{start(centre_of(shown).x, window.size.x),
                                           start(centre_of(shown).y, window.size.y)},
                                          thumbnail_side / side,
                                          thumbnail_side,
                                          thumbnail_side}));
}

StillPicture with_masked_texts(StillPicture picture, const HiddenNames& names)
{
    for (StandingShape& standing : picture.shapes) {
        if (standing.shape().form == Form::text) {
            Event masked = *standing.latest;
            std::get<Drew>(masked.what).shape.text = names.masked(standing.shape().text);
            standing.latest = std::make_shared<const Event>(std::move(masked));
        }
    }
    return picture;
}

} // namespace hitlab
