#include "numbers/testing/reading/picture.h"

#include "numbers/testing/reading/screen.h"
#include "numbers/testing/reading/words.h"

namespace hitlab::numbers::testing {
namespace {

// In pixels.
constexpr double smallest_patch = 10;
constexpr double largest_patch = 80;
constexpr double narrowest_banner = 60;
constexpr double widest_shadow = 3;

// A window's own colour is white or a pale grey, depending on the computer.
std::string plain_colour(const std::string& colour, const std::string& usual)
{
    constexpr std::string_view pale = " white fff ffffff f0f0f0 ececec d9d9d9 gray94 grey94 gray85 "
                                      "grey85 lightgray lightgrey whitesmoke systembuttonface ";
    const std::string name = colour.empty() ? usual : letters_and_digits(colour);
    if (pale.find(" " + name + " ") != std::string_view::npos) {
        return "white";
    }
    return name == "000" || name == "000000" ? "black" : name;
}

bool is_a_dot(const Shape& shape)
{
    return shape.form == Form::circle && shape.size == 0;
}

double gap_between(const Layer& one, const Layer& other)
{
    return distance_between(centre_of(one.box), centre_of(other.box));
}

// The same words again in another colour: a shadow, or a way to rub them out.
bool is_copy_over(const Layer& upper, const Layer& lower)
{
    return &upper > &lower && upper.value == lower.value &&
           upper.shape().colour != lower.shape().colour &&
           upper.shape().text == lower.shape().text && gap_between(upper, lower) <= widest_shadow;
}

} // namespace

void Picture::add(const Event& event)
{
    if (const auto* opened = event.as<Opened>()) {
        window_ = *opened;
        for (Layer& layer : layers_) {
            layer.box = box_of(layer.shape());
        }
    } else if (event.as<Drew>() != nullptr) {
        draw(event);
    } else if (const auto* erased = event.as<Erased>()) {
        std::erase_if(layers_, [erased](const Layer& each) {
            return !erased->id || each.id() == erased->id;
        });
    } else if (event.as<Asked>() != nullptr) {
        ++questions_;
    }
}

void Picture::draw(const Event& event)
{
    const Drew& drew = *event.as<Drew>();
    Layer layer{&event, box_of(drew.shape), numeral(drew.shape.text), questions_, event.seconds};
    const auto old = std::find_if(layers_.begin(), layers_.end(),
                                  [&drew](const Layer& each) { return each.id() == drew.id; });
    if (old != layers_.end()) {
        layer.first_seconds = old->value == layer.value ? old->first_seconds : layer.first_seconds;
        *old = layer;
    } else if (drew.shape.form != Form::line && !is_a_dot(drew.shape)) {
        layers_.push_back(layer); // lines and dots hide nothing, and there may be thousands
    }
}

Box Picture::box_of(const Shape& shape) const
{
    std::vector<Point> corners = shape.points;
    if (shape.form == Form::circle) {
        const Box round_it = box_around(shape.points.front(), shape.size);
        corners = {{round_it.left, round_it.bottom}, {round_it.right, round_it.top}};
    }
    Box box = box_around(pixel_of(corners.front(), window_), 0);
    for (const Point own : corners) {
        const Point pixel = pixel_of(own, window_);
        box = {std::min(box.left, pixel.x), std::min(box.bottom, pixel.y),
               std::max(box.right, pixel.x), std::max(box.top, pixel.y)};
    }
    return box;
}

// A patch that was meant for a neighbour may lie behind a text, and changes nothing.
bool Picture::blends_in(const Layer& text, std::span<const Layer* const> paint) const
{
    const std::string* behind = &window_.background;
    for (const Layer* each : paint) {
        if (each < &text && contains(each->box, centre_of(text.box)) &&
            (text.value || each->box.right - each->box.left >= narrowest_banner)) {
            behind = &each->shape().fill;
        }
    }
    if (text.shape().colour.empty() && behind->empty()) {
        return false;
    }
    return text.shape().colour == "none" ||
           plain_colour(text.shape().colour, "black") == plain_colour(*behind, "white");
}

// Paint hides only what it was meant for. Numbers may overlap each other and the banner, and a
// patch that also clips a neighbour has not removed it.
bool Picture::covers(const Layer& paint, const Layer& text) const
{
    if (&paint < &text || !contains(paint.box, centre_of(text.box))) {
        return false;
    }
    const double width = paint.box.right - paint.box.left;
    const double height = paint.box.top - paint.box.bottom;
    if (!text.value) {
        return width >= narrowest_banner;
    }
    if (width * height > window_.size.x * window_.size.y / 2) {
        return true;
    }
    const bool is_patch = paint.questions_before > text.questions_before &&
                          std::min(width, height) >= smallest_patch &&
                          std::max(width, height) <= largest_patch &&
                          hue_of(paint.shape().fill) != Hue::red; // which marks a wrong click
    return is_patch && std::none_of(layers_.begin(), layers_.end(), [&](const Layer& other) {
               return other.value && gap_between(paint, other) < gap_between(paint, text);
           });
}

std::vector<const Layer*> Picture::legible_texts() const
{
    std::vector<const Layer*> paint;
    std::vector<const Layer*> written;
    for (const Layer& layer : layers_) {
        if (!layer.shape().fill.empty()) {
            paint.push_back(&layer);
        } else if (layer.shape().form == Form::text) {
            written.push_back(&layer);
        }
    }
    std::vector<const Layer*> texts;
    for (const Layer& layer : layers_) {
        const auto is_covering = [&](const Layer* each) { return covers(*each, layer); };
        const auto is_copy = [&](const Layer* each) { return is_copy_over(*each, layer); };
        if (layer.shape().text.find_first_not_of(" \t\n") != std::string::npos &&
            !blends_in(layer, paint) && std::none_of(paint.begin(), paint.end(), is_covering) &&
            std::none_of(written.begin(), written.end(), is_copy)) {
            texts.push_back(&layer);
        }
    }
    return texts;
}

} // namespace hitlab::numbers::testing
