// How fast any program runs and shows, and how much memory a long animation takes.

#include "bench.h"
#include "catalog.h"
#include "gui/actions/file_actions.h"
#include "gui/offscreen/offscreen.h"
#include "gui/panels/frame.h"
#include "support/scratch.h"

#include <condition_variable>
#include <fstream>
#include <malloc.h>
#include <unistd.h>

namespace hitlab::bench {
namespace {

const std::string examples = HITLAB_SOURCE "/examples/";

std::string drawing_of(int strokes)
{
    return "import turtle\nturtle.tracer(0)\nfor stroke in range(" + std::to_string(strokes) +
           "):\n    turtle.forward(stroke % 300)\n    turtle.left(121)\nturtle.update()\n";
}

// The window's thread without OpenGL. Like the real one, it sleeps until something wakes it.
class WindowWith {
public:
    WindowWith(const std::string& name, const std::string& source) : path_(folder_.path(name))
    {
        write_file(path_, source);
        gui::open_path(bench_, path_);
        draw_until([this] { return is_calm(); });
    }

    gui::OpenProgram& program() { return *bench_.program(); }

    void frame(double seconds)
    {
        slowest_frame = std::max(slowest_frame, seconds_for([&] {
                                     gui::build_frame(bench_, bench_.now() + seconds, 1);
                                     gui::Offscreen::end_frame();
                                 }));
    }

    void play_for(double seconds)
    {
        const double until = program().session.live.state().seconds + seconds;
        while (program().session.live.state().seconds < until) {
            require(!program().session.live.state().has_ended(), "the animation ended");
            frame(0.1);
            bench_.wait_for_a_worker();
        }
    }

    double seconds_to_show(const std::string& source)
    {
        return seconds_for([&] {
            write_file(path_, source);
            draw_until([&] { return program().session.program().source == source && is_calm(); });
        });
    }

    // As if the mouse held its slider. The first number with that text is moved.
    double seconds_to_follow(std::string_view text, double value)
    {
        ProgramSession& session = program().session;
        const auto numbers = session.numbers().all();
        const auto found = std::ranges::find(numbers, text, &SourceNumber::text);
        require(found != numbers.end(), "it has no such number");
        ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
        const auto before = program().so_far().drawing.still();
        const double seconds = seconds_for([&] {
            session.change_number(static_cast<std::size_t>(found - numbers.begin()), value);
            draw_until([&] {
                return session.live.numbers() == session.program().changed_numbers && is_calm();
            });
        });
        require(program().so_far().drawing.still() != before, "the picture is the old one");
        return seconds;
    }

    void finish_all_work()
    {
        do {
            frame(0);
        } while (bench_.wait_for_a_worker());
    }

    double slowest_frame = 0;

private:
    bool is_calm()
    {
        const LivePlay& live = program().session.live;
        return !program().so_far().drawing.still()->shapes.empty() && !live.is_starting() &&
               (live.state().wait || live.state().has_ended()) && program().painter.painted() &&
               program().painter.painted()->picture == program().so_far().drawing.still();
    }

    void draw_until(const std::function<bool()>& is_done)
    {
        for (frame(0); !is_done(); frame(0)) {
            std::unique_lock lock(mutex_);
            require(woken_.wait_for(lock, std::chrono::seconds(30), [this] { return has_news_; }),
                    "nothing woke the window");
            has_news_ = false;
        }
    }

    void wake()
    {
        const std::lock_guard lock(mutex_);
        has_news_ = true;
        woken_.notify_one();
    }

    const tests::Scratch folder_;
    Path path_;
    std::mutex mutex_;
    std::condition_variable woken_;
    bool has_news_ = false;
    const gui::Offscreen context_{{1280, 720}};
    gui::Workbench bench_{{all_games()}, [this] { wake(); }};
};

// The pauses differ, so that the saves fall at all moments between two looks at the file.
void measure_a_save(const std::string& folder, const std::string& name, double baseline)
{
    std::string source = read_file(folder + name);
    WindowWith window(name, source);
    std::vector<double> seconds;
    for (int save = 0; save < 9; ++save) {
        pause(1.5 + 0.011 * save);
        seconds.push_back(window.seconds_to_show(source += "\n"));
    }
    print_row("From a save to the new picture, " + name, 1000 * baseline, 1000 * median(seconds),
              "ms");
}

// With an assignment, its first failure is on the canvas, and the verdict follows too.
void measure_a_slider(const std::string& name, const std::string& source, const char* number,
                      double unit)
{
    WindowWith window(name, source);
    window.finish_all_work();
    window.slowest_frame = 0;
    std::vector<double> seconds;
    for (int move = 1; move <= 15; ++move) {
        seconds.push_back(window.seconds_to_follow(number, std::stod(number) + move));
    }
    print_row("From a move of a slider to the new picture, " + name, 1000 * unit,
              1000 * median(seconds), "ms");
    print_row("Its slowest frame", 0, 1000 * window.slowest_frame, "ms");
}

void measure_long_drawings()
{
    const tests::Scratch folder;
    const auto seconds_with_hitlab = [&folder](int strokes) {
        const std::string command = "'" HITLAB_BUILD "/hitlab' run </dev/null -o '" +
                                    name_of(folder.path("a.png")) + "' '" +
                                    folder.write("long.py", drawing_of(strokes)) + "'";
        return median_seconds([&] { run(command); });
    };
    const double few = seconds_with_hitlab(5000);
    const double many = seconds_with_hitlab(50'000);
    const double real =
        median_seconds([&] { run(python + " '" + name_of(folder.path("long.py")) + "'"); });
    print_row("hitlab run -o on 50,000 strokes, beside real turtle", real, many, "s");
    print_row("The same, beside 5,000 strokes", few, many, "s");
}

void measure_frames_of_a_long_drawing()
{
    WindowWith window("long.py", drawing_of(50'000));
    LivePlay& live = window.program().session.live;
    require(live.playback().last_step() > 50'000, "it has too few steps");
    for (int round = 0; round < 20; ++round) {
        ImGui::GetIO().AddMousePosEvent(static_cast<float>(150 + 10 * round), 300);
        window.frame(0.02);
        const double winding =
            seconds_for([&] { live.seek(50'000 - 100 * static_cast<std::size_t>(round)); });
        const double before = std::exchange(window.slowest_frame, 0);
        window.frame(0.02);
        window.slowest_frame = std::max(before, winding + window.slowest_frame);
    }
    require(window.program().pointing.has_value(), "the pointer was not on the canvas");
    window.seconds_to_show(drawing_of(50'001));
    print_row("The slowest frame with 50,000 strokes", 0, 1000 * window.slowest_frame, "ms");
}

void measure_an_animation()
{
    WindowWith window("bounce.py", read_file(examples + "bounce.py"));
    const auto megabytes = [] {
        const std::string python_process = run("pgrep -P " + std::to_string(getpid()) + " python");
        return peak_megabytes(getpid()) + peak_megabytes(std::stoi(python_process));
    };
    window.finish_all_work();                    // such as looking for its assignment
    malloc_trim(0);                              // gives back what earlier rows used
    std::ofstream("/proc/self/clear_refs") << 5; // and forgets the peak so far
    window.play_for(60);
    const double after_one = megabytes();
    window.play_for(540);
    print_row("Memory after ten minutes of an animation, beside one", after_one, megabytes(), "MB");
    print_row("The slowest frame of that animation", 0, 1000 * window.slowest_frame, "ms");
}

} // namespace

void measure_sliders()
{
    setenv("HITLAB_PYTHON", python.c_str(), 1);
    const double unit = seconds_to_import_turtle();
    attempt("A slider", [unit] {
        const std::string games = HITLAB_SOURCE "/games/";
        measure_a_slider("hit.py", read_file(games + "target/draft/hit.py"), "100", unit);
        measure_a_slider("project4.py", read_file(games + "numbers/draft/project4.py"), "480",
                         unit);
        measure_a_slider("main.cpp", read_file(games + "klunk/draft/main.cpp"), "50", unit);
        std::string plain = drawing_of(1000);
        measure_a_slider("1000-strokes.py", plain, "121", unit);
        plain.replace(plain.find("tracer"), 6, "speed");
        measure_a_slider("1000-animated-strokes.py", plain, "121", unit);
        std::string spiral = read_file(examples + "spiral.py");
        spiral.replace(spiral.find("180"), 3, "1000").replace(spiral.find("1.3"), 3, "0.25");
        measure_a_slider("1000-coloured-strokes.py", spiral, "61", unit);
    });
}

void measure_any_program()
{
    setenv("HITLAB_PYTHON", python.c_str(), 1);
    const double unit = seconds_to_import_turtle();
    attempt("An animation", measure_an_animation);
    attempt("A save", [unit] {
        measure_a_save(examples, "spiral.py", unit);
        measure_a_save(HITLAB_SOURCE "/games/target/draft/", "hit.py", unit);
        const std::string klunk = HITLAB_SOURCE "/games/klunk/draft/";
        measure_a_save(klunk, "main.cpp", seconds_to_compile(klunk + "main.cpp"));
    });
    attempt("A long drawing", measure_long_drawings);
    attempt("Its frames", measure_frames_of_a_long_drawing);
}

} // namespace hitlab::bench
