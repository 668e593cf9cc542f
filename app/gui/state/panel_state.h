#pragma once

#include "core/background/file_watch.h"
#include "core/background/own_tests.h"
#include "core/run/listing.h"
#include "core/studies/trials.h"
#include "gui/state/map_model.h"

namespace hitlab::gui {

struct TrialsState {
    std::size_t count_choice = 1;
    Seed reruns = 0;
    Scenario scenario; // that `trials` is about
    std::unique_ptr<Trials> trials;
    bool cancelled = false;
};

struct TestRowsState {
    std::string_view chosen;   // the id of the row that is open
    std::vector<Input> played; // what that row last put on the canvas
};

struct LessonState {
    std::unique_ptr<FileWatch> watch;         // if the lesson came from a file
    std::string problem;                      // with that file's last save
    std::string typed;                        // in the box for an open answer
    std::optional<GivenAnswer> given;         // since this step began
    std::optional<std::size_t> marked_choice; // by a presenter; the reveal gives it as the answer
    bool is_at_the_end = false;
};

struct ClassicPrompt {
    std::size_t slot = 0; // the value being asked for
    std::string typed;
    std::string problem;
};

// What the panels remember about one game, and keep while another is played.
struct PanelState {
    PanelState(const Game& game, const Wake& wake);

    bool shows(const Overlay& overlay) const;
    void toggle(const Overlay& overlay);
    const std::vector<Listing>& functions(); // of its rules, read when Why first needs them

    std::vector<std::string_view> overlays;
    OwnTests own_tests;
    TestRowsState rows;
    LessonState lesson;
    MapState map;
    TrialsState trials;
    std::string mystery_number; // as typed
    ClassicPrompt prompt;

private:
    const Game& game_;
    std::optional<std::vector<Listing>> functions_;
};

std::vector<std::string_view> default_overlays(const Game& game);

} // namespace hitlab::gui
