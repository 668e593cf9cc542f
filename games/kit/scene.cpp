#include "kit/scene.h"

#include <algorithm>

namespace hitlab {

Tone Scene::tone_of_past(std::size_t age) const
{
    if (age >= past.size()) {
        return Tone::neutral;
    }
    const std::size_t index = past.size() - 1 - age;
    const Tone tone = past[index].outcome.tone;
    const bool is_in_doubt =
        mystery || (index < right.size() && !past[index].looks_like(right[index]));
    return tone == Tone::good && is_in_doubt ? Tone::neutral : tone;
}

bool Scene::shows(const Overlay& overlay) const
{
    return std::find(overlays.begin(), overlays.end(), overlay.id) != overlays.end();
}

bool Scene::lights(std::string_view name) const
{
    return hovered_code.find(name) != std::string_view::npos;
}

std::span<const Verdict> Scene::latest(std::size_t count) const
{
    return past.last(std::min(count, past.size()));
}

} // namespace hitlab
