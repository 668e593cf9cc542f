#pragma once

#include "core/run/scenario.h"

#include <filesystem>
#include <functional>

namespace hitlab {

// The tabs that a step can open. gui/panels/tabs/tabs.cpp has their table.
enum class Panel { why, tests, mistakes, map, trials, history, lessons, controls };

struct Step {
    Scenario scenario;
    std::optional<Outcome> expect; // after the last input
    std::string title;
    std::string say;
    std::string ask; // if there is one, the last input waits until the class has predicted
    std::vector<std::string> choices;
    std::string answer;
    std::string then;                  // shown after the reveal
    std::string notes;                 // for the instructor, and never on screen
    Setup as_written = scenario.setup; // what the text is about, whatever --set lays over it
    std::vector<std::string_view> overlays;
    std::vector<const Parameter*> sliders; // settings to keep in view
    std::optional<Panel> panel;
    std::optional<std::string> warning; // about the first input that could also be read another way
};

// A lesson has steps. A plain scenario has only its `top`.
struct Document {
    std::string title;
    std::optional<Step> top;
    std::vector<Step> steps;

    std::string origin;                   // what a student's progress is kept under
    std::string text;                     // as it was written
    std::filesystem::path file;           // empty unless it came from one
    std::function<Document()> read_again; // from that file; throws BadInput

    std::string title_of(std::size_t step) const
    {
        return steps[step].title.empty() ? "Step " + std::to_string(step + 1) : steps[step].title;
    }

    std::optional<std::string> warning() const
    {
        const auto warned = std::find_if(steps.begin(), steps.end(),
                                         [](const Step& step) { return step.warning.has_value(); });
        if (top && top->warning) {
            return top->warning;
        }
        return warned == steps.end() ? std::nullopt : warned->warning;
    }

    const Step& at(std::size_t step) const { return steps.empty() ? top.value() : steps.at(step); }
};

// Where a student or a class stands in a lesson.
struct LessonPlace {
    std::shared_ptr<const Document> lesson;
    std::size_t index = 0;

    const Step& step() const { return lesson->steps[index]; }
    bool is_last() const { return index + 1 == lesson->steps.size(); }
};

} // namespace hitlab
