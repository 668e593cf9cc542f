#include "kit/scene.h"

#include <algorithm>

namespace hitlab {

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
