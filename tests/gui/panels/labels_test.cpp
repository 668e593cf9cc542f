// The words that Hitlab writes over a canvas, read from a Brush that only takes them down.

#include "gui/drawing/program_overlays.h"
#include "gui/student.h"
#include "kit/drawing/brush.h"

#include <doctest/doctest.h>

using namespace hitlab;
using namespace hitlab::tests;

namespace {

struct WordTaker : Brush {
    void begin_clip(Box /*box*/) override {}
    void end_clip() override {}
    void line(Point /*from*/, Point /*to*/, ImU32 /*colour*/, float /*width*/) override {}
    void ellipse(Point /*centre*/, Point /*radii*/, ImU32 /*colour*/, float /*width*/) override {}
    void fill_box(Box /*box*/, ImU32 /*colour*/, float /*corner_radius*/) override {}
    void fill_ellipse(Point /*centre*/, Point /*radii*/, ImU32 /*colour*/) override {}
    void fill_triangle(const std::array<Point, 3>& /*corners*/, ImU32 /*colour*/) override {}
    void fill_tile(const std::array<Point, 4>& /*corners*/, ImU32 /*colour*/) override {}

    Point size_of(std::string_view words, float height) const override
    {
        return {static_cast<double>(words.size()) * height / 2, height};
    }

    void write(Point corner, std::string_view words, ImU32 /*colour*/, float /*height*/) override
    {
        corners.push_back(corner);
        lines += std::string(words) + "\n";
    }

    std::vector<Point> corners;
    std::string lines;
};

WordTaker words_over(const gui::Workbench& bench)
{
    const auto taker = std::make_shared<WordTaker>();
    const Surface surface{.brush = taker, .size = Canvas::points};
    if (const gui::OpenProgram* program = bench.program()) {
        const gui::WindowFit fit(program->picture()->window.value(), surface.size);
        gui::paint_overlays(surface, fit.square(), *program, gui::Purpose::picture);
    } else {
        Canvas canvas(surface, bench.view().round->coordinates());
        gui::paint(canvas, bench, gui::Purpose::picture);
    }
    return *taker;
}

} // namespace

TEST_SUITE_BEGIN("gui");

TEST_CASE("labels: ink beyond several edges is named once and never over the legend")
{
    Student student("import turtle\nturtle.setup(500, 500)\nturtle.goto(-600, 590)\n"
                    "turtle.goto(400, -100)\nturtle.goto(0, -400)\n");
    student.app.click("Home");
    student.app.click("house");
    student.app.click("Test hit.py");
    REQUIRE(!student.review().layers->legend.empty());

    const WordTaker words = words_over(student.app.bench);
    CHECK(words.lines == "off the canvas, at (-600, 590)\n");
    for (const Point corner : words.corners) {
        CHECK((corner.x > 74 || corner.y > 28));
    }
}

TEST_CASE("labels: the ring of the right rule says what should have happened")
{
    const auto says = [](const std::string& run, const std::string& words) {
        const Driver app(run);
        const std::string lines = words_over(app.bench).lines;
        CHECK_MESSAGE(lines.find(words + "\n") != std::string::npos, lines);
    };
    says("game='klunk'\nmistake='y_flipped'\ninputs=['up']", "should be here");
    says("game='klunk'\nmistake='rim_touch'\nsettings={radius=50}\ninputs=['r','r','r','r']",
         "should be: no klunk");
    says("game='target'\nmistake='or_for_and'\ninputs=['fire 247 5']", "should be: miss");
    says("game='target'\nmistake='radians'\ninputs=['fire 67 9.5']", "should be here: hit");
}

TEST_CASE("labels: an entry box is neither measured nor said to be changed by a line that waits")
{
    Student student("from graphics import *\nwin = GraphWin('Form', 500, 500)\n"
                    "Entry(Point(250, 250), 10).draw(win)\nwin.getMouse()\n");
    student.app.click(student.on_screen({270, 250}));
    student.app.type("100");
    student.app.move_to(student.on_screen({272, 251}));
    CHECK(student.app.sees("An entry box at (250, 250). Line 3 drew it."));
    CHECK(words_over(student.app.bench).lines.empty());
}

TEST_CASE("labels: a click's distance keeps off the program's own words")
{
    Student student("from graphics import *\nwin = GraphWin('Menu', 500, 500)\n"
                    "Text(Point(250, 250), 'Press here to go on').draw(win)\n"
                    "while True:\n    win.getMouse()\n");
    student.app.click(student.on_screen({262, 250}));
    const WordTaker words = words_over(student.app.bench);
    REQUIRE(words.lines == "12\n");
    CHECK((words.corners[0].y > 256 || words.corners[0].y < 232));
}

TEST_SUITE_END();
