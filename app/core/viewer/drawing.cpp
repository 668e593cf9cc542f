#include "core/viewer/drawing.h"

namespace hitlab {
namespace {

SharedEvent on_the_same_pixels(const Event& event, const Opened& before, const Opened& now)
{
    Event moved = event;
    Shape& shape = std::get<Drew>(moved.what).shape;
    if (shape.form == Form::circle) {
        shape.size *= std::abs((now.bottom_right.x - now.top_left.x) /
                               (before.bottom_right.x - before.top_left.x));
    }
    for (Point& point : shape.points) {
        point = place_at(now, pixel_at(before, point));
    }
    return std::make_shared<const Event>(std::move(moved));
}

} // namespace

bool DrawnShape::comes_from(int line) const
{
    return std::ranges::any_of(std::array{first.get(), latest.get()}, [line](const Event* event) {
        return event->line == line ||
               (event->state && std::ranges::count(event->state->calls, line) > 0);
    });
}

Rgb StillPicture::background() const
{
    return rgb_of(window ? window->background : "").value_or(0xFFFFFF);
}

void Drawing::add(const SharedEvent& event)
{
    if (const auto* opened = event->as<Opened>()) {
        open(with_nonzero_size(*opened));
    } else if (const auto* drew = event->as<Drew>();
               drew != nullptr && is_a_pen_up_move(drew->shape)) {
        if (shapes_.erase(drew->id) == 0) {
            return;
        }
    } else if (drew != nullptr) {
        DrawnShape& standing =
            shapes_.try_emplace(drew->id, DrawnShape{event, event, ++shapes_drawn_}).first->second;
        standing.latest = event;
        standing.first = drew->shape.style.is_a_turtle ? event : standing.first;
    } else if (const auto* erased = event->as<Erased>(); erased != nullptr && erased->id) {
        shapes_.erase(*erased->id);
    } else if (erased != nullptr) {
        shapes_.clear();
    } else {
        return;
    }
    still_.reset();
}

void Drawing::open(const Opened& opened)
{
    if (window_ && opened.old_shapes == OldShapes::keep_their_pixels &&
        (opened.top_left != window_->top_left || opened.bottom_right != window_->bottom_right)) {
        for (auto& [id, standing] : shapes_) {
            standing.latest = on_the_same_pixels(*standing.latest, *window_, opened);
        }
    }
    window_ = opened;
}

std::shared_ptr<const StillPicture> Drawing::still() const
{
    if (!still_) {
        struct Ranked {
            std::pair<int, std::size_t> rank;
            const DrawnShape* standing;
        };
        std::vector<Ranked> ranked;
        ranked.reserve(shapes_.size());
        for (const auto& [id, standing] : shapes_) {
            ranked.push_back({{standing.shape().style.layer, standing.order}, &standing});
        }
        std::ranges::sort(ranked, {}, &Ranked::rank);
        StillPicture picture{window_};
        picture.shapes.reserve(ranked.size());
        for (const Ranked& each : ranked) {
            picture.shapes.push_back(*each.standing);
        }
        still_ = std::make_shared<const StillPicture>(std::move(picture));
    }
    return still_;
}

StillPicture with_layers(StillPicture picture, const Layers& layers)
{
    const auto standing = [](const Shape& shape) {
        const auto event = std::make_shared<const Event>(Event{Drew{0, shape}});
        return DrawnShape{event, event};
    };
    StillPicture whole{picture.window ? picture.window : layers.window};
    std::ranges::transform(layers.under, std::back_inserter(whole.shapes), standing);
    std::ranges::move(picture.shapes, std::back_inserter(whole.shapes));
    std::ranges::transform(layers.over, std::back_inserter(whole.shapes), standing);
    std::ranges::transform(layers.legend, std::back_inserter(whole.shapes), standing);
    return whole;
}

StillPicture with_masked_texts(StillPicture picture, const HiddenNames& names)
{
    for (DrawnShape& standing : picture.shapes) {
        if (standing.shape().form == Form::text) {
            Event masked = *standing.latest;
            std::get<Drew>(masked.what).shape.text = names.masked(standing.shape().text);
            standing.latest = std::make_shared<const Event>(std::move(masked));
        }
    }
    return picture;
}

std::shared_ptr<const StillPicture> picture_left_by(const Record& record)
{
    Drawing drawing;
    for (const Event& event : record.events) {
        drawing.add(std::make_shared<const Event>(event));
    }
    return drawing.still();
}

Record as_a_record(const StillPicture& picture)
{
    Record record;
    if (picture.window) {
        record.events.push_back({*picture.window});
    }
    for (const DrawnShape& standing : picture.shapes) {
        record.events.push_back(*standing.latest);
    }
    return record;
}

} // namespace hitlab
