#pragma once

#include "core/document.h"
#include "core/listing.h"
#include "core/outcome_map.h"
#include "core/run_clock.h"
#include "core/timeline.h"
#include "core/trials.h"

namespace hitlab::gui {

// One axis of the map on screen. Cell n is centred on (first + n) * size.
struct Grid {
    double first = 0;
    double size = 1;
    std::size_t count = 0;
};

struct MapAxisState {
    std::size_t choice = 0; // an index into axes_of(game)
    Range view;
    Grid grid;
};

struct MapState {
    MapAxisState x;
    MapAxisState y;
    bool follows_the_game = true; // until the player zooms or picks an axis
    bool by_checks = true;
    std::optional<std::uint64_t> revision; // of the timeline that the three below were made from
    Input aim;
    MapBase base;
    std::optional<MapView> telling;
    MapBase mapped; // what `map` was made from, apart from its axes
    std::unique_ptr<OutcomeMap> map;
    bool cancelled = false;
};

struct TrialsState {
    std::size_t count_choice = 1;
    Seed reruns = 0;
    Scenario scenario; // that `trials` is about
    std::unique_ptr<Trials> trials;
    bool cancelled = false;
};

struct Guess {
    const Mistake* named = nullptr;
    const Mistake* actual = nullptr;
};

// Everything that belongs to one game, and stays as it is while another is played.
struct Desk {
    explicit Desk(const Scenario& scenario);

    bool shows(const Overlay& overlay) const;
    void toggle(const Overlay& overlay);
    void show_default_overlays();

    Timeline timeline;
    Input aim;
    RunClock clock;
    std::vector<std::string_view> overlays;
    std::vector<Listing> functions;
    MapState map;
    TrialsState trials;
    std::optional<Guess> guess; // at the last mystery
    std::uint64_t kept_revision = 0;
};

} // namespace hitlab::gui
