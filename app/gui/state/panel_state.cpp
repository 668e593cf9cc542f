#include "gui/state/panel_state.h"

namespace hitlab::gui {

PanelState::PanelState(const Game& game, const Wake& wake)
    : overlays(default_overlays(game)), own_tests(wake), game_(game)
{
}

const std::vector<Listing>& PanelState::functions()
{
    if (!functions_) {
        functions_ = functions_of(game_);
    }
    return *functions_;
}

bool PanelState::shows(const Overlay& overlay) const
{
    return std::find(overlays.begin(), overlays.end(), overlay.id) != overlays.end();
}

void PanelState::toggle(const Overlay& overlay)
{
    if (std::erase(overlays, overlay.id) == 0) {
        overlays.push_back(overlay.id);
    }
}

std::vector<std::string_view> default_overlays(const Game& game)
{
    std::vector<std::string_view> overlays;
    for (const Overlay& overlay : game.overlays) {
        if (overlay.starts == Starts::on) {
            overlays.push_back(overlay.id);
        }
    }
    return overlays;
}

} // namespace hitlab::gui
