#include "kit/testing/record.h"

#include <map>

namespace hitlab {

bool is_a_pen_up_move(const Shape& shape)
{
    return shape.form == Form::line && shape.colour == "none";
}

bool is_ink(const Shape& shape)
{
    return !is_a_pen_up_move(shape) && !shape.style.is_a_turtle &&
           (shape.form != Form::text || !shape.text.empty());
}

const std::string* Event::text() const
{
    if (const auto* said = as<Said>()) {
        return &said->text;
    }
    if (const auto* asked = as<Asked>()) {
        return &asked->prompt;
    }
    const auto* drew = as<Drew>();
    return drew != nullptr && drew->shape.form == Form::text ? &drew->shape.text : nullptr;
}

std::span<const Event> Record::after_replies(std::size_t count) const
{
    const auto past_next_question = [this](auto from) {
        const auto question = std::find_if(
            from, events.end(), [](const Event& event) { return event.as<Asked>() != nullptr; });
        return question == events.end() ? question : question + 1;
    };
    auto first = events.begin();
    for (; count > 0 && first != events.end(); --count) {
        first = past_next_question(first);
    }
    return {first, past_next_question(first)};
}

std::vector<const Event*> Record::standing(std::size_t replies) const
{
    std::vector<const Event*> shapes;
    std::map<int, std::size_t> places; // in `shapes`, by id
    for (const Event& event : events) {
        if (event.as<Asked>() != nullptr && replies-- == 0) {
            break;
        }
        if (const auto* drew = event.as<Drew>()) {
            const std::size_t place = places.try_emplace(drew->id, shapes.size()).first->second;
            shapes.resize(std::max(shapes.size(), place + 1));
            shapes[place] = &event;
        } else if (const auto* erased = event.as<Erased>(); erased != nullptr && !erased->id) {
            shapes.clear();
            places.clear();
        } else if (erased != nullptr && places.contains(*erased->id)) {
            shapes[places.extract(*erased->id).mapped()] = nullptr;
        }
    }
    std::erase(shapes, nullptr);
    return shapes;
}

const Opened* Record::window() const
{
    const auto last = std::find_if(events.rbegin(), events.rend(), [](const Event& event) {
        return event.as<Opened>() != nullptr;
    });
    return last == events.rend() ? nullptr : last->as<Opened>();
}

} // namespace hitlab
