// The slowest frame at Hitlab's stated limits: all that the window's thread does, but for OpenGL.

#include "bench.h"
#include "catalog.h"
#include "core/files/document.h"
#include "gui/actions/file_actions.h"
#include "gui/offscreen/offscreen.h"
#include "gui/panels/frame.h"
#include "support/scratch.h"

#include <unistd.h>

namespace hitlab::bench {
namespace {

class Stopwatch {
public:
    Stopwatch()
    {
        bench.longest_wait_for_files = std::chrono::milliseconds(20);
    } // as in the window

    void frame(const std::function<void()>& action = [] {})
    {
        slowest_ = std::max(slowest_, seconds_for([&] {
                                action();
                                gui::build_frame(bench, bench.now() + 0.02, 1);
                                gui::Offscreen::end_frame();
                            }));
    }

    void wait_for_files()
    {
        do {
            frame();
        } while (bench.wait_for_a_worker());
    }

    void open(const std::string& toml)
    {
        frame([&] { gui::open_path(bench, path_of(folder.write("opened.toml", toml))); });
        wait_for_files();
        require(bench.notice && bench.notice->tone != Tone::bad, "the file did not open");
    }

    void export_through(void (*ask)(gui::Workbench& bench), const std::string& name)
    {
        ask(bench);
        frame([&] { std::exchange(bench.dialogs.file, {})->use(folder.path(name)); });
        wait_for_files();
        require(std::filesystem::exists(folder.path(name)), name + " was not written");
    }

    void print(const std::string& what) const
    {
        print_row("The slowest frame, " + what, 0, 1000 * slowest_, "ms");
    }

    const tests::Scratch folder;
    const gui::Offscreen context{{1280, 720}};
    gui::Workbench bench{{all_games(), parse_document("game='target'", all_games())}};

private:
    double slowest_ = 0;
};

std::string longest_run(std::string toml, const std::function<std::string(int)>& input)
{
    toml += "\ninputs=[";
    for (int index = 0; index < 10'000; ++index) {
        toml += "'" + input(index) + "',\n";
    }
    return toml + "]";
}

std::string pacing(int index)
{
    return index % 2 == 0 ? "left" : "right";
}

void drag_over_every_tab(const std::string& toml, const Change& setting)
{
    Stopwatch watch;
    watch.open(toml);
    for (const PanelName& tab : panel_names) {
        watch.bench.panel = tab.panel;
        for (int step = 1; step <= 5; ++step) {
            watch.frame([&] {
                watch.bench.change(std::array{Change{setting.id, setting.value + step}});
            });
        }
    }
    require(watch.bench.timeline().cursor() == 10'000, "the long run did not last");
    watch.export_through(gui::ask_to_export_history, "history.csv");
    watch.export_through(gui::ask_to_save_picture, "picture.png");
    watch.print("dragging " + std::string(setting.id) + " with 10,000 inputs");
}

void export_the_most_cases()
{
    Stopwatch watch;
    watch.open("game='numbers'\nsettings={count=100}");
    watch.export_through(gui::ask_to_export_cases, "cases.csv");
    watch.print("exporting cases for 100 numbers");
}

void show_the_longest_text()
{
    std::string words;
    while (words.size() < 720'000) {
        words += "Every verdict explains itself, in the student's own program too.\n";
    }
    Stopwatch watch;
    watch.open("game='target'\n[[step]]\nask='''" + words.substr(0, 100'000) + "'''\nsay='''" +
               words + "'''");
    for (int frame = 0; frame < 10; ++frame) {
        watch.frame();
    }
    watch.print("in a step with 820 KB of text");
}

void branch_a_long_run()
{
    Stopwatch watch;
    watch.open(longest_run("game='klunk'", pacing));
    const double before = peak_megabytes(getpid());
    for (std::size_t branch = 1; branch <= 200; ++branch) {
        watch.frame([&] {
            watch.bench.session().seek(9'999 - 2 * branch);
            watch.bench.play({.action = 0});
        });
    }
    print_row("Peak memory, after 200 branchings of 10,000 moves", before, peak_megabytes(getpid()),
              "MB");
}

} // namespace

void measure_limits()
{
    branch_a_long_run(); // first, before another row raises the peak
    const auto click = [](int index) {
        return "click " + std::to_string(index * 37 % 500) + " " + std::to_string(index * 11 % 499);
    };
    const auto fire = [](int index) { return "fire " + std::to_string(index * 37 % 360) + " 9"; };
    drag_over_every_tab(
        longest_run("game='numbers'\nseed=1\nmistake='text_order'\nsettings={count=100}", click),
        {"hit_radius", 5});
    drag_over_every_tab(longest_run("game='target'\nmistake='hints_from_xy'", fire),
                        {"target_size", 25});
    drag_over_every_tab(longest_run("game='klunk'\nmistake='drifting_sum'", pacing), {"step", 50});
    export_the_most_cases();
    show_the_longest_text();
}

} // namespace hitlab::bench
