#include "core/pictures/fonts.h"

#include "core/text/names.h"

#include <plutovg.h>

#include <sstream>

namespace hitlab {
namespace {

constexpr double usual_points = 11;
constexpr double pixels_in_a_point = 96.0 / 72;
constexpr std::size_t longest_text_set = 20'000; // bytes

// As shares of the size. They are Arial's, so that lines stand where the real ones would.
constexpr double ascent = 0.93;
constexpr double line_height = 1.16;

using OwnedFace = std::unique_ptr<plutovg_font_face_t, decltype(&plutovg_font_face_destroy)>;

OwnedFace load_face(std::size_t index)
{
    const std::string_view bytes = font_files().at(index).bytes;
    return {plutovg_font_face_load_from_data(bytes.data(), static_cast<unsigned>(bytes.size()), 0,
                                             nullptr, nullptr),
            plutovg_font_face_destroy};
}

// A face keeps the letters that it has made, so threads do not share one.
plutovg_font_face_t* face_for(const Lettering& lettering)
{
    thread_local const std::array faces{load_face(0), load_face(1), load_face(2)};
    if (lettering.has_fixed_width) {
        return faces[2].get();
    }
    return faces[lettering.is_bold ? 1 : 0].get();
}

// The share of a text's width and height that lies left of and above its point.
Point share_before(Anchor anchor)
{
    constexpr std::array<Point, 5> shares{{{0.5, 0.5}, {0, 0}, {0, 1}, {0.5, 1}, {1, 1}}};
    return shares.at(static_cast<std::size_t>(anchor));
}

} // namespace

LaidOutText lay_out_text(const Shape& shape)
{
    const Style& style = shape.style;
    LaidOutText set{face_for(style.lettering),
                    (shape.size > 0 ? shape.size : usual_points) * pixels_in_a_point};
    std::istringstream lines(shape.text.substr(0, longest_text_set) + "\n");
    Point size;
    for (std::string line; std::getline(lines, line);) {
        line = printable(line);
        const double width = plutovg_font_face_text_extents(
            set.face, static_cast<float>(set.size), line.data(), static_cast<int>(line.size()),
            PLUTOVG_TEXT_ENCODING_UTF8, nullptr);
        set.lines.push_back({line, {0, size.y + ascent * set.size}, width});
        size = {std::max(size.x, width), size.y + line_height * set.size};
    }

    const Point before = share_before(style.lettering.anchor);
    Point corner{-before.x * size.x, -before.y * size.y};
    set.box = {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    if (style.box) { // its text starts at the left, and scrolls if it is too long
        constexpr double padding = 3;
        const Point half{std::abs(style.box->size.x) / 2, std::abs(style.box->size.y) / 2};
        set.box = {-half.x, -half.y, half.x, half.y};
        corner.x = std::min(padding - half.x, half.x - padding - size.x);
    }
    for (LaidOutText::Line& line : set.lines) {
        const bool is_centred = style.lettering.anchor == Anchor::centre;
        line.start = {corner.x + (is_centred ? (size.x - line.width) / 2 : 0),
                      corner.y + line.start.y};
    }
    return set;
}

} // namespace hitlab
