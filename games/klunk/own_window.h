#pragma once

// The settings in the terms of a student's own program, whose window may be of any size.

#include "kit/game.h"

namespace hitlab::klunk {

extern const SettingsAsCode coord_call; // cwin.coord(left, top, right, bottom), and the constants

Parameter slider_for_window(Parameter setting, const Settings& settings);

} // namespace hitlab::klunk
