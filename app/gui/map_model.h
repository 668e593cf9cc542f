#pragma once

// Keeps the map on screen in step with the run and with the view. It draws nothing.

#include "gui/desk.h"

namespace hitlab::gui {

Range limits_of(const Parameter& parameter); // as far as an axis may be panned
void choose_axis(Desk& desk, MapAxisState& axis, std::size_t choice);
void update_map(Desk& desk); // starts a new map if the old one no longer fits

// Where the run stands on an axis, if anywhere.
std::optional<double> value_now(const Desk& desk, const Axis& axis);
std::optional<std::size_t> cell_at(const MapState& state, Point place);

} // namespace hitlab::gui
