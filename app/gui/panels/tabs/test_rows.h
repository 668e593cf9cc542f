#pragma once

// The list of an assignment's tests, for a student's program or for Hitlab's own rules.

#include "gui/state/panel_state.h"

namespace hitlab::gui {

struct TestRows {
    TestReport report;             // so far
    bool are_of_our_rules = false; // then they have none of the colours of a student's results
    std::function<void(const TestResult&)> play;
    std::function<bool(const TestResult&)> is_on_the_canvas;
    std::function<void(const TestResult&)> add_to_the_open_row = [](const TestResult&) {};
    std::function<void()> add_to_the_end = [] {};
};

void draw_test_rows(const Game& game, const TestRows& rows, TestRowsState& state);

} // namespace hitlab::gui
