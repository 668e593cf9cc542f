#pragma once

// Scenario and lesson files. docs/commands.md describes the format.

#include "core/run/lesson.h"

namespace hitlab {

constexpr int file_format = 1;

// What a step's `show` calls the panels.
struct PanelName {
    std::string_view id;
    Panel panel;
};
constexpr std::array<PanelName, 8> panel_names{{{"why", Panel::why},
                                                {"tests", Panel::tests},
                                                {"mistakes", Panel::mistakes},
                                                {"map", Panel::map},
                                                {"trials", Panel::trials},
                                                {"history", Panel::history},
                                                {"settings", Panel::controls},
                                                {"checks", Panel::controls}}};

Document parse_document(std::string_view text, Games games); // throws BadInput, naming the line
std::string to_toml(const Scenario& scenario, std::optional<Outcome> expect = {}); // or the rules'
std::string step_toml(const Step& step); // its run and what it shows, with no words yet

} // namespace hitlab
