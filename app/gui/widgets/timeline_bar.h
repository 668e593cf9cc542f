#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hitlab::gui {

struct TimelineBar {
    std::size_t first = 0;
    std::size_t cursor = 0;
    std::size_t last = 0;
    bool is_playing = false;
    std::vector<std::string> speeds;
    std::size_t speed = 0;
    const char* speed_help = "";
    std::function<void()> after_the_track; // for marks on it, and its tooltip
};

struct TimelineEdit {
    std::optional<std::size_t> cursor;
    bool steps_forward = false;
    bool pauses_or_plays = false;
    std::optional<std::size_t> speed;
};

// Buttons, a track, a count and a menu of speeds, on the rest of the line.
TimelineEdit timeline_bar(const TimelineBar& bar);

} // namespace hitlab::gui
