#pragma once

#include "core/screen.h"

namespace hitlab::gui {

std::string take_shot(const Opening& opening, const Shot& shot); // a PNG; it needs no display

} // namespace hitlab::gui
