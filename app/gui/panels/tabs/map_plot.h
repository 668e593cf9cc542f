#pragma once

// Draws a map, whoever's it is.

#include "gui/panels/tabs/map_colours.h"
#include "gui/state/map_model.h"

namespace hitlab::gui {

struct MapPicture {
    std::vector<Shade> shades;
    std::vector<std::size_t> cells; // so far, each an index into the shades
    std::function<std::string(std::size_t cell)> describe;
    std::optional<Point> now; // where the run stands
    YAxis y_axis = YAxis::up;
};

// With its legend. Gives the cell that was clicked, if any.
std::optional<std::size_t> draw_map_picture(MapState& state, const MapPicture& picture);

void draw_reset_view(MapState& state);                          // at the end of the line
std::string place_of(const OutcomeMap& map, std::size_t index); // "Angle 45, Force 5: "

} // namespace hitlab::gui
