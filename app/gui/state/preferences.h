#pragma once

// What imgui.ini holds.

#include "core/screen.h"
#include "kit/testing/assignment.h"

namespace hitlab::gui {

constexpr Range zoom_limits{50, 300};
constexpr Range controls_width_limits{240, 480};

struct Preferences {
    Point window_size;
    double controls_width = 0;
    double zoom = 0; // per cent
    Theme theme = Theme::light;
    std::optional<Language> why_language; // the assignment's own, until one is chosen

    bool operator==(const Preferences&) const = default;
};

Preferences default_preferences();

// Whatever is damaged or out of range gives way to the default or the nearest limit.
Preferences parse_preferences(std::string_view ini, Preferences defaults = default_preferences());
std::string to_ini(const Preferences& preferences);

} // namespace hitlab::gui
