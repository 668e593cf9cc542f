#include "gui/desk.h"

namespace hitlab::gui {

Desk::Desk(const Scenario& scenario)
    : timeline(scenario), aim(default_input(*scenario.game)),
      functions(functions_of(*scenario.game))
{
    show_default_overlays();
}

bool Desk::shows(const Overlay& overlay) const
{
    return std::find(overlays.begin(), overlays.end(), overlay.id) != overlays.end();
}

void Desk::toggle(const Overlay& overlay)
{
    if (std::erase(overlays, overlay.id) == 0) {
        overlays.push_back(overlay.id);
    }
}

void Desk::show_default_overlays()
{
    overlays.clear();
    for (const Overlay& overlay : timeline.game().overlays) {
        if (overlay.starts == Starts::on) {
            overlays.push_back(overlay.id);
        }
    }
}

} // namespace hitlab::gui
