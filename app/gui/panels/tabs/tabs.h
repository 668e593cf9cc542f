#pragma once

// To add a tab: give it a name in `Panel`, a file in this folder and a row in tabs.cpp.

#include "gui/state/workbench.h"

namespace hitlab::gui {

enum class Spoils { answers, nothing }; // the first waits while a lesson asks a question

struct Tab {
    Panel panel;
    const char* title;
    void (*draw)(Workbench&);
    Spoils spoils = Spoils::answers;
};

std::span<const Tab> all_tabs(); // the first is a tab only where it has no column of its own

void draw_welcome(Workbench& bench);
void draw_why(Workbench& bench);
void draw_tests(Workbench& bench);
void draw_mistakes(Workbench& bench);
void draw_map(Workbench& bench);
void draw_trials(Workbench& bench);
void draw_history(Workbench& bench);
void draw_lessons(Workbench& bench);

// Gives a slice of each frame to a map or to trials, with a progress bar and Cancel if it is slow.
void work_on(Workbench& bench, Job& job, bool& cancelled);

} // namespace hitlab::gui
