#pragma once

#include "core/background/picture_painter.h"
#include "core/background/program_session.h"
#include "core/text/hidden_names.h"
#include "gui/state/panel_state.h"

namespace hitlab::gui {

// Every program has these, in its own coordinates. An assignment brings its own in their place.
constexpr Overlay pointer_overlay{"pointer", "The pointer's distance",
                                  "To the nearest shape, and to a circle's centre."};
constexpr Overlay clicks_overlay{
    "taken clicks", "Clicks", "Each one, with its distance to the nearest shape that stood there."};

enum class ProgramTab { code, tests, numbers, map, overlays };

// What is at the pointer, while that is on the program's window.
struct Pointing {
    std::shared_ptr<const StillPicture> picture;
    Point pixel;
    Point place; // in the program's coordinates
    std::optional<DrawnShape> shape;
    std::optional<Distance> distance;
};

// A drag of a number where it stands in the source.
struct NumberDrag {
    double value = 0; // before it is put on a notch
    NumberScale scale;
    bool has_moved = false; // or else it is a click
    int line = 0;           // until the pointer has left it
};

// The program that is open, and what its panels remember.
struct OpenProgram {
    OpenProgram(Program program, Demands demands, Games games, const Wake& wake);

    void advance_to(double now); // call it before each frame
    void restart(Seed seed);

    const RunSoFar& so_far() const { return session.live.playback().so_far(); }
    const Review* review() const;                        // null while there is none
    std::shared_ptr<const StillPicture> picture() const; // with any layers that are switched on
    bool has_unsaved_numbers() const; // an example has no file, and so nothing to lose
    bool asks_for_text() const;
    bool has_only_a_console() const;
    bool is_shown_by_its_tester() const;
    std::vector<Handle> handles() const; // of the game's aim, and of settings that a number drives

    std::vector<Overlay> overlays() const; // that can be switched now
    bool shows(const Overlay& overlay) const;
    void toggle(const Overlay& overlay);
    bool has_left_the_last_click() const; // the pointer has moved since it clicked
    void point_at(std::optional<Point> pixel, double reach);

    ProgramSession session;
    PicturePainter painter;
    PicturePainter magnifier;

    std::optional<std::size_t> first_step; // to wind back to, once the run has got past it
    std::optional<ProgramTab> tab; // until one is chosen: its tests if it has any, or else its code
    std::vector<std::string_view> toggled_overlays;
    HiddenNames names;           // of its student, if it is from a class
    std::string_view first_test; // to open in place of its first failure
    TestRowsState rows;
    int opened_a_failure_at = 0; // the value of tests.starts() at that time
    MapState map;
    std::string typed; // at the console's prompt

    bool has_the_pointer = false; // it is on the canvas, or drags something there
    std::optional<Pointing> pointing;
    int line_pointed_at = 0;
    NumberDrag number_drag;
    int last_key_down = 0;                // ImGui's number, until its letter comes
    std::map<int, std::string> keys_held; // with Tk's name for each

private:
    // What picture() was last made from.
    using Ingredients = std::tuple<std::shared_ptr<const StillPicture>,
                                   std::shared_ptr<const Layers>, bool, bool, bool>;
    mutable Ingredients made_from_;
    mutable std::shared_ptr<const StillPicture> picture_;
};

} // namespace hitlab::gui
