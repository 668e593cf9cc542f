#include "core/model/marks.h"

#include "core/pictures/window_places.h"

#include <numeric>

namespace hitlab {
namespace {

constexpr Rgb missing_colour = 0x8A3FFC;
constexpr Rgb extra_colour = 0xD35A00;
constexpr double mark_opacity = 0.55;
constexpr double ghost_opacity = 0.3;
constexpr double usual_window = 500; // pixels; in a larger one, marks and labels grow
constexpr double most_marked_pixels = 8e6;

Rgb laid_over(Rgb colour, Rgb under, double opacity)
{
    Rgb mix = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double part = std::lerp(under >> shift & 0xFFU, colour >> shift & 0xFFU, opacity);
        mix |= static_cast<Rgb>(std::lround(part)) << shift;
    }
    return mix;
}

// One that has the colour of this background would vanish on it.
Shape faded(Shape shape, Rgb models_background, Rgb background)
{
    const auto fade = [&](Rgb colour) {
        const bool would_vanish = look_the_same(colour, background) && colour != models_background;
        const Rgb shown = colour == models_background ? background : colour;
        return as_hex(
            laid_over(would_vanish ? ~background & 0xFFFFFFU : shown, background, ghost_opacity));
    };
    if (const std::optional<Rgb> ink = ink_of(shape)) {
        shape.colour = fade(*ink);
    }
    if (const std::optional<Rgb> fill = rgb_of(shape.fill)) {
        shape.fill = fade(*fill);
    }
    return shape;
}

// A clear sheet of the window's size.
class MarkSheet {
public:
    MarkSheet(const Opened& window, const Placing& placing)
        : window_(window), placing_(placing),
          growth_(std::max(window.size.x, window.size.y) / usual_window),
          pixels_{static_cast<int>(window.size.x), static_cast<int>(window.size.y)}
    {
        pixels_.argb.resize(static_cast<std::size_t>(pixels_.width) *
                            static_cast<std::size_t>(pixels_.height));
    }

    void mark(std::span<const InkPatch> patches, std::span<const PlacedText> texts,
              const char* word, Rgb colour)
    {
        std::vector<Box> boxes;
        for (const InkPatch& patch : patches) {
            boxes.push_back(
                own_box({patch.from / samples_in_a_pixel, patch.row / samples_in_a_pixel,
                         patch.to / samples_in_a_pixel, (patch.row + 1) / samples_in_a_pixel}));
        }
        for (const PlacedText& text : texts) {
            boxes.push_back(own_box(text.box));
        }
        if (!boxes.empty()) {
            tint(boxes, colour);
            ring_if_small(std::accumulate(boxes.begin(), boxes.end(), boxes.front(), union_of),
                          colour);
            add_to_the_legend(word, colour);
        }
    }

    std::vector<Shape> legend;

    std::vector<Shape> shapes()
    {
        Shape sheet{
            Form::image,
            {place_at(window_, {std::floor(window_.size.x / 2), std::floor(window_.size.y / 2)})}};
        sheet.style.pixels = std::make_shared<const Pixels>(std::move(pixels_));
        rings_.push_back(sheet);
        return std::move(rings_);
    }

private:
    Box own_box(Box models) const
    {
        return bounds_of_points(
            std::array{pixel_at(window_, placing_.own_place({models.left, models.bottom})),
                       pixel_at(window_, placing_.own_place({models.right, models.top}))});
    }

    // A large area is tinted only at its rim, so that its own colour still shows.
    void tint(std::span<const Box> boxes, Rgb colour)
    {
        const double halo = 2.5 * std::max(1.0, growth_);
        const Box sheet{0, 0, 1.0 * pixels_.width, 1.0 * pixels_.height};
        const auto index_of = [this](int x, int y) {
            return static_cast<std::size_t>(std::clamp(y, 0, pixels_.height - 1) * pixels_.width +
                                            std::clamp(x, 0, pixels_.width - 1));
        };
        std::vector<char> is_marked(pixels_.argb.size());
        for (const Box box : boxes) {
            const Box wider = intersection_of(widened(box, halo), sheet);
            for (double y = std::floor(wider.bottom); y < wider.top && wider.left < wider.right;
                 ++y) {
                std::fill_n(&is_marked[index_of(static_cast<int>(wider.left), static_cast<int>(y))],
                            static_cast<int>(wider.right) - static_cast<int>(wider.left), 1);
            }
        }
        const Rgb tinted =
            laid_over(0xFF, 0, mark_opacity) << 24U | laid_over(colour, 0, mark_opacity);
        const auto rim = static_cast<int>(3 * halo);
        for (int y = 0; y < pixels_.height; ++y) {
            for (int x = 0; x < pixels_.width; ++x) {
                const auto has = [&](int across, int down) {
                    return is_marked[index_of(x + across, y + down)] != 0;
                };
                if (has(0, 0) && !(has(rim, 0) && has(-rim, 0) && has(0, rim) && has(0, -rim))) {
                    pixels_.argb[index_of(x, y)] = tinted;
                }
            }
        }
    }

    void ring_if_small(Box box, Rgb colour)
    {
        const double radius =
            std::hypot(box.right - box.left, box.top - box.bottom) / 2 + 10 * growth_;
        if (radius < 24 * growth_) {
            const Point middle = centre_of(box);
            Shape& ring = rings_.emplace_back(
                Shape{Form::oval,
                      {place_at(window_, {middle.x - radius, middle.y - radius}),
                       place_at(window_, {middle.x + radius, middle.y + radius})}});
            ring.colour = as_hex(colour);
            ring.style.width = 2 * growth_;
        }
    }

    // In the top left corner.
    void add_to_the_legend(const char* word, Rgb colour)
    {
        const double left = 8 + (legend.empty() ? 0 : 72);
        const auto place = [&](double across, double down) {
            return place_at(window_, {(left + across) * growth_, down * growth_});
        };
        legend.push_back(
            {Form::rectangle, {place(0, 8), place(66, 28)}, 0, "", "none", as_hex(colour)});
        legend.push_back({Form::text, {place(33, 18)}, 10.5 * growth_, word, "white"});
        legend.back().style.lettering.is_bold = true;
    }

    const Opened& window_;
    const Placing& placing_;
    double growth_;
    Pixels pixels_;
    std::vector<Shape> rings_;
};

} // namespace

Layers layers_for(const PictureDifference& difference, const Sketch& own, const Sketch& models)
{
    if (!own.window && !models.window) {
        return {};
    }
    const Sketch& shown = own.window ? own : models;
    Layers layers{models.window};
    for (const SketchedShape& each : models.shapes) {
        layers.under.push_back(faded(difference.placing.own_shape(each.shape, *models.window),
                                     background_of(models), background_of(shown)));
    }
    const Opened& window = *shown.window;
    if (!difference.is_none() && !own.shapes.empty() && !difference.has_another_background &&
        window.size.x * window.size.y <= most_marked_pixels) {
        MarkSheet sheet(window, difference.placing);
        sheet.mark(difference.missing, difference.missing_texts, "missing", missing_colour);
        sheet.mark(difference.extra, difference.extra_texts, "extra", extra_colour);
        layers.over = sheet.shapes();
        layers.legend = sheet.legend;
    }
    return layers;
}

const char* key_to_the_marks(const PictureDifference& difference)
{
    if (difference.extra.empty() && difference.extra_texts.empty()) {
        return "Purple marks missing ink.";
    }
    return difference.missing.empty() && difference.missing_texts.empty()
               ? "Orange marks extra ink."
               : key_to_both_marks;
}

} // namespace hitlab
