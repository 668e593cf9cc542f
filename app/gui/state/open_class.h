#pragma once

#include "core/background/class_wall.h"

namespace hitlab::gui {

// The class that is open, and what its page remembers.
struct OpenClass {
    OpenClass(std::string its_name, std::shared_ptr<const Download> download,
              const SharedAssignment& assignment, Games games, Wake wake)
        : name(std::move(its_name)), wall(std::move(download), assignment, games, std::move(wake))
    {
    }

    using CardId = std::pair<std::size_t, std::string_view>; // its hand-in and its test

    std::string name; // of its folder or its zip
    ClassWall wall;
    std::map<CardId, std::shared_ptr<const Pixels>> pictures; // unpacked, for the cards on screen
    std::set<std::string> unfolded; // the titles of the groups that show all their cards
};

} // namespace hitlab::gui
