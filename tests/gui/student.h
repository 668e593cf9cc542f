#pragma once

#include "gui/actions/file_actions.h"
#include "gui/driver.h"
#include "support/changed.h"
#include "support/scratch.h"

namespace hitlab::tests {

inline const std::string a_dart_board = R"(from graphics import *
win = GraphWin("Darts", 250, 200)
Circle(Point(100, 100), 40).draw(win)
while True:
    click = win.getMouse()
    print("at", click.getX(), click.getY())
)";

// Has dropped a program on the window, while a game with one input was on screen.
struct Student {
    explicit Student(const std::string& source, const std::string& name = "hit.py",
                     bool waits = true)
        : path(path_of(scratch.write(name, source)))
    {
        app.waits_for_tests = waits;
        gui::open_path(app.bench, path);
        app.settle();
    }

    ProgramSession& session() const { return app.bench.program()->session; }
    const Review& review() const { return session().review().value(); }
    std::vector<Shape> shapes() const; // that stand on the canvas, without the turtles

    void save(const std::string& source);      // and waits until Hitlab has noticed
    bool comes_to_see(std::string_view words); // once Hitlab has noticed a change to its files
    void play_for(double seconds);
    ImVec2 on_screen(Point place) const; // in the program's coordinates

    Scratch scratch;
    Path path;
    Driver app{"game='target'\ninputs=['fire 10 2']"};
};

} // namespace hitlab::tests
