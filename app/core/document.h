#pragma once

// Scenario and lesson files. docs/commands.md describes the format.

#include "core/scenario.h"

namespace hitlab {

constexpr int file_format = 1;

enum class Panel { why, mistakes, map, trials, history, lessons, controls };

struct Step {
    Scenario scenario;
    std::optional<Outcome> expect; // after the last input
    std::string title;
    std::string say;
    std::string ask; // if there is one, the last input waits until the class has predicted
    std::vector<std::string_view> overlays;
    std::vector<const Parameter*> sliders; // settings to keep in view
    std::optional<Panel> panel;
};

// A lesson has steps. A plain scenario has only its `top`.
struct Document {
    std::string title;
    std::optional<Step> top;
    std::vector<Step> steps;

    const Step& at(std::size_t step) const { return steps.empty() ? top.value() : steps.at(step); }
};

Document parse_document(std::string_view text, Games games); // throws BadInput, naming the line
std::string to_toml(const Scenario& scenario);

} // namespace hitlab
