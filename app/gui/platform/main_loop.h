#pragma once

#include "core/screen.h"

namespace hitlab::gui {

// Opens the window and returns when it is closed. Throws std::runtime_error if it cannot open.
void run_window(const Opening& opening);

} // namespace hitlab::gui
