#include "gui/student.h"

#include "gui/drawing/program_overlays.h"

#include <doctest/doctest.h>

#include <thread>

namespace hitlab::tests {

std::vector<Shape> Student::shapes() const
{
    std::vector<Shape> ink;
    for (const DrawnShape& standing : app.bench.program()->so_far().drawing.still()->shapes) {
        if (is_ink(standing.shape())) {
            ink.push_back(standing.shape());
        }
    }
    return ink;
}

void Student::save(const std::string& source)
{
    write_file(path, source);
    for (int look = 0; look < 2000 && session().program().source != source; ++look) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        app.frame(0);
    }
    REQUIRE_MESSAGE(session().program().source == source, "the save was not noticed");
    app.settle();
}

bool Student::comes_to_see(std::string_view words)
{
    for (int look = 0; look < 500 && !app.sees(words); ++look) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        app.settle();
    }
    return app.sees(words);
}

void Student::play_for(double seconds)
{
    constexpr double frame = 0.05;
    for (int count = 0; count < std::lround(seconds / frame); ++count) {
        app.wait(frame);
    }
}

ImVec2 Student::on_screen(Point place) const
{
    const Opened& window = app.bench.program()->so_far().drawing.window().value();
    const gui::WindowFit fit(window, app.bench.frame.canvas_size);
    const Point pixel = pixel_at(window, place);
    const ImVec2 corner = app.area_of("canvas").first;
    return {corner.x + static_cast<float>(fit.offset.x + std::ceil(pixel.x * fit.scale - 1e-6)),
            corner.y + static_cast<float>(fit.offset.y + std::ceil(pixel.y * fit.scale - 1e-6))};
}

} // namespace hitlab::tests
