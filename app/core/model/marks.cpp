#include "core/model/marks.h"

#include "core/viewer/measuring.h"

namespace hitlab {
namespace {

constexpr Rgb missing_colour = 0x8A3FFC;
constexpr Rgb extra_colour = 0xE8690B;
constexpr double mark_opacity = 0.45;
constexpr double ghost_opacity = 0.3;
constexpr double usual_window = 500; // pixels; in a larger one, marks and labels grow
constexpr double most_marked_pixels = 8e6;

Rgb mixed(Rgb colour, Rgb under, double opacity)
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
            mixed(would_vanish ? ~background & 0xFFFFFFU : shown, background, ghost_opacity));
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

    void mark(std::span<const Patch> patches, std::span<const PlacedText> texts, const char* word,
              Rgb colour)
    {
        std::vector<Box> boxes;
        for (const Patch& patch : patches) {
            boxes.push_back(
                own_box({patch.from / samples_in_a_pixel, patch.row / samples_in_a_pixel,
                         patch.to / samples_in_a_pixel, (patch.row + 1) / samples_in_a_pixel}));
        }
        for (const PlacedText& text : texts) {
            boxes.push_back(own_box(text.box));
        }
        for (const Box box : boxes) {
            tint(box, colour);
        }
        if (!boxes.empty()) {
            label(centre_of(boxes[boxes.size() / 3]), word, colour);
        }
    }

    std::vector<Shape> shapes()
    {
        Shape sheet{
            Form::image,
            {place_at(window_, {std::floor(window_.size.x / 2), std::floor(window_.size.y / 2)})}};
        sheet.style.pixels = std::make_shared<const Pixels>(std::move(pixels_));
        labels_.insert(labels_.begin(), sheet);
        return std::move(labels_);
    }

private:
    Box own_box(Box models) const
    {
        return bounds_of_points(
            std::array{pixel_at(window_, placing_.own_place({models.left, models.bottom})),
                       pixel_at(window_, placing_.own_place({models.right, models.top}))});
    }

    void tint(Box box, Rgb colour)
    {
        const double halo = 2.5 * std::max(1.0, growth_);
        const Box wider =
            within({box.left - halo, box.bottom - halo, box.right + halo, box.top + halo},
                   {0, 0, 1.0 * pixels_.width, 1.0 * pixels_.height});
        const Rgb tinted = mixed(0xFF, 0, mark_opacity) << 24U | mixed(colour, 0, mark_opacity);
        for (double y = std::floor(wider.bottom); y < wider.top && wider.left < wider.right; ++y) {
            const auto row = pixels_.argb.begin() + static_cast<std::ptrdiff_t>(y) * pixels_.width;
            std::fill(row + static_cast<std::ptrdiff_t>(wider.left),
                      row + static_cast<std::ptrdiff_t>(wider.right), tinted);
        }
    }

    // Beside the mark, inside the window, and clear of the other label.
    void label(Point at, const char* word, Rgb colour)
    {
        Shape text{Form::text, {}, 10 * growth_, word, as_hex(colour), "white"};
        text.style.lettering.is_bold = true;
        const Box box = box_round_its_point(text);
        const Point half{box.right + 4, box.top + 1};
        const double way = at.x < window_.size.x / 2 ? -1 : 1;
        Point place{std::max(half.x, std::min(at.x + way * (half.x + 8 * growth_),
                                              window_.size.x - half.x)),
                    std::max(half.y, std::min(at.y - 2 * half.y, window_.size.y - half.y))};
        if (!labels_.empty()) {
            const Point other = pixel_at(window_, labels_.back().points.front());
            const bool collides = std::abs(other.x - place.x) < 3 * half.x &&
                                  std::abs(other.y - place.y) < 2.2 * half.y;
            place.y =
                collides ? other.y + (other.y < window_.size.y / 2 ? 2.4 : -2.4) * half.y : place.y;
        }
        text.points = {place_at(window_, place)};
        text.style.box = {{2 * half.x, 2 * half.y}};
        labels_.push_back(text);
    }

    const Opened& window_;
    const Placing& placing_;
    double growth_;
    Pixels pixels_;
    std::vector<Shape> labels_;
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
    }
    return layers;
}

} // namespace hitlab
