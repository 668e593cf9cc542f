#pragma once

// Keeps the map on screen in step with the run and with the view. It draws nothing.

#include "core/run/session.h"
#include "core/studies/outcome_map.h"

namespace hitlab::gui {

// One axis of the map on screen. Cell n is centred on (first + n) * size.
struct MapGrid {
    double first = 0;
    double size = 1;
    std::size_t count = 0;
};

struct MapAxisState {
    std::size_t choice = 0; // an index into axes_of(game)
    Range view;
    MapGrid grid;
};

struct MapState {
    MapAxisState x;
    MapAxisState y;
    bool follows_the_game = true; // until the player zooms or picks an axis
    bool by_checks = true;
    std::optional<std::uint64_t> revision; // of the timeline that the three below were made from
    Input aim;
    MapBase base;
    std::optional<MapView> suggested;
    MapBase mapped; // what `map` was made from, apart from its axes
    std::unique_ptr<OutcomeMap> map;
    std::vector<Input> inputs; // of a program's map, one for each cell
    bool cancelled = false;
    bool is_rough = false; // with larger cells, so that it keeps up with a drag
};

Range limits_of(const Parameter& parameter); // as far as an axis may be panned
void choose_axis(MapState& state, const Game& game, MapAxisState& axis, std::size_t choice);
void update_map(MapState& state, const GameSession& session); // starts again if the map is stale

// For a student's program the map is of the input's two values, and is never worked on: it only
// says which input each cell stands for.
void update_program_map(MapState& state, const Game& game);

// Where the run stands on an axis, if anywhere.
std::optional<double> value_now(const GameSession& session, const Axis& axis);
std::optional<std::size_t> cell_at(const MapState& state, Point place);

} // namespace hitlab::gui
