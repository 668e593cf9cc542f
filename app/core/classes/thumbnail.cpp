#include "core/classes/thumbnail.h"

#include "core/pictures/pixels.h"
#include "core/viewer/outlines.h"
#include "core/viewer/painter.h"

namespace hitlab {
namespace {

// In pixels. A backdrop, and the sheet with the marks, fill the window and are left out.
std::optional<Box> box_round_the_ink(const StillPicture& picture, Box whole)
{
    std::optional<Box> ink;
    for (const DrawnShape& standing : picture.shapes) {
        const Box box = intersection_of(
            bounds_of_points(outline_in_pixels(standing.shape(), picture.window.value())), whole);
        const double width = box.right - box.left;
        const double height = box.top - box.bottom;
        if (width >= 0 && height >= 0 && width * height < 0.95 * whole.right * whole.top) {
            ink = union_of(ink.value_or(box), box);
        }
    }
    return ink;
}

} // namespace

std::string thumbnail_of(const StillPicture& picture, Crop crop, int pixels)
{
    constexpr double margin = 1.2; // times the ink's size
    const Opened& window = picture.window.value();
    const Box whole = all_pixels_of(window);
    const Box shown =
        crop == Crop::to_its_ink ? box_round_the_ink(picture, whole).value_or(whole) : whole;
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
                                          pixels / side,
                                          pixels,
                                          pixels}));
}

} // namespace hitlab
