#include "gui/widgets/surface.h"

#include "gui/widgets/look.h"
#include "kit/drawing/brush.h"

#include <cmath>

namespace hitlab::gui {
namespace {

class DrawListBrush : public Brush {
public:
    DrawListBrush(ImDrawList& list, ImFont& font) : list_(list), font_(font) {}

    void begin_clip(Box box) override
    {
        list_.PushClipRect(vec({box.left, box.bottom}), vec({box.right, box.top}), true);
    }

    void end_clip() override { list_.PopClipRect(); }

    void line(Point from, Point to, ImU32 colour, float width) override
    {
        list_.PathLineTo(vec(from));
        list_.PathLineTo(vec(to));
        list_.PathStroke(colour, 0, width);
    }

    void ellipse(Point centre, Point radii, ImU32 colour, float width) override
    {
        if (is_round(radii)) {
            // ImGui draws a circle's outline half a pixel inside the radius that it is given.
            list_.AddCircle(vec(centre), static_cast<float>(radii.x + 0.5), colour, 0, width);
        } else {
            list_.AddEllipse(vec(centre), vec(radii), colour, 0, 0, width);
        }
    }

    void fill_box(Box box, ImU32 colour, float corner_radius) override
    {
        list_.AddRectFilled(vec({box.left, box.bottom}), vec({box.right, box.top}), colour,
                            corner_radius);
    }

    void fill_ellipse(Point centre, Point radii, ImU32 colour) override
    {
        if (is_round(radii)) {
            list_.AddCircleFilled(vec(centre), vec(radii).x, colour);
        } else {
            list_.AddEllipseFilled(vec(centre), vec(radii), colour);
        }
    }

    void fill_triangle(const std::array<Point, 3>& corners, ImU32 colour) override
    {
        list_.AddTriangleFilled(vec(corners[0]), vec(corners[1]), vec(corners[2]), colour);
    }

    void fill_tile(const std::array<Point, 4>& corners, ImU32 colour) override
    {
        const ImDrawListFlags flags = list_.Flags;
        list_.Flags &= ~ImDrawListFlags_AntiAliasedFill;
        list_.AddQuadFilled(vec(corners[0]), vec(corners[1]), vec(corners[2]), vec(corners[3]),
                            colour);
        list_.Flags = flags;
    }

    Point size_of(std::string_view words, float height) const override
    {
        const ImVec2 size =
            font_.CalcTextSizeA(height, FLT_MAX, 0, words.data(), words.data() + words.size());
        return {size.x, size.y};
    }

    void write(Point corner, std::string_view words, ImU32 colour, float height) override
    {
        list_.AddText(&font_, height, vec(corner), colour, words.data(),
                      words.data() + words.size());
    }

private:
    static ImVec2 vec(Point pixel)
    {
        return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
    }

    // A square area's two zooms may differ in their last digits.
    static bool is_round(Point radii) { return std::abs(radii.x - radii.y) < 0.01; }

    ImDrawList& list_;
    ImFont& font_;
};

} // namespace

Surface surface_at(ImVec2 corner, float size, ImDrawList* list)
{
    return {.brush = std::make_shared<DrawListBrush>(*list, *look().regular),
            .corner = {corner.x, corner.y},
            .size = size,
            .scale = size / Canvas::points,
            .inks = look().palette.inks};
}

Surface inset_at(ImVec2 corner, float size)
{
    Surface surface = surface_at(corner, size);
    surface.scale = look().appearance.scale;
    surface.is_inset = true;
    return surface;
}

} // namespace hitlab::gui
