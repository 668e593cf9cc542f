#pragma once

#include "core/run/listing.h"
#include "core/studies/trials.h"
#include "gui/state/map_model.h"

namespace hitlab::gui {

struct TrialsState {
    std::size_t count_choice = 1;
    Seed reruns = 0;
    Scenario scenario; // that `trials` is about
    std::unique_ptr<Trials> trials;
    bool cancelled = false;
};

struct ClassicPrompt {
    std::size_t slot = 0; // the value being asked for
    std::string typed;
    std::string problem;
};

// What the panels remember about one game, and keep while another is played.
struct PanelState {
    explicit PanelState(const Game& game);

    bool shows(const Overlay& overlay) const;
    void toggle(const Overlay& overlay);

    std::vector<std::string_view> overlays;
    std::vector<Listing> functions;
    MapState map;
    TrialsState trials;
    std::string mystery_number; // as typed
    ClassicPrompt prompt;
};

std::vector<std::string_view> default_overlays(const Game& game);

} // namespace hitlab::gui
