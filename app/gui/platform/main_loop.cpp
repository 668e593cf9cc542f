#include "gui/platform/main_loop.h"

#include "core/programs/leftovers.h"
#include "gui/actions/file_actions.h"
#include "gui/actions/number_actions.h"
#include "gui/panels/frame.h"
#include "gui/platform/glfw_window.h"
#include "gui/platform/user_folder.h"
#include "gui/widgets/context.h"

#include <imgui_internal.h>

#include <atomic>
#include <thread>
#include <utility>

namespace hitlab::gui {
namespace {

// Decides how long the loop may sleep. ImGui needs a few frames to work off queued input and to
// settle its layout, and one more a moment later to show a tooltip.
class Pacer {
public:
    void before_frame(double now)
    {
        if (has_queued_input()) {
            frames_to_settle_ = settling_frames;
            tooltip_due_ = now + tooltip_delay;
        } else if (now >= tooltip_due_) {
            frames_to_settle_ = settling_frames;
            tooltip_due_ = never;
        }
    }

    double wake_time(const Workbench& bench, bool picture_changed)
    {
        const bool is_animating = bench.next_wake() < bench.now() + 0.1;
        frames_to_settle_ =
            picture_changed && !is_animating ? settling_frames : std::max(0, frames_to_settle_ - 1);
        if (has_queued_input() || frames_to_settle_ > 0) {
            return 0;
        }
        return std::min(bench.next_wake(), tooltip_due_);
    }

private:
    static constexpr int settling_frames = 3;
    static constexpr double tooltip_delay = 0.4;

    static bool has_queued_input() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

    int frames_to_settle_ = 0;
    double tooltip_due_ = never;
};

// A signal waits a moment for the loop to stop and keep its runs.
class SignalDelay {
public:
    ~SignalDelay() { is_allowed_ = true; }

    bool is_asked_for() const { return is_asked_for_; }

private:
    void wait_for_the_loop()
    {
        is_asked_for_ = true;
        Window::wake();
        for (int nap = 0; nap < 300 && !is_allowed_; ++nap) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }

    std::atomic<bool> is_asked_for_ = false;
    std::atomic<bool> is_allowed_ = false;
    Leftover at_a_signal_{[this] { wait_for_the_loop(); }};
};

void sync_window_and_workbench(Window& window, Workbench& bench, Point& last_size)
{
    for (const std::string& file : window.take_dropped_files()) {
        bench.attempt([&] { open_path(bench, path_of(file)); });
    }
    window.set_full_screen(bench.mode == Mode::presenter);
    if (bench.mode != Mode::workbench) {
        return;
    }
    if (std::exchange(bench.requests.default_size, false)) {
        window.resize(bench.preferences.window_size);
    }
    const Point size = window.size();
    if (std::exchange(last_size, size) != size && !window.is_maximised()) {
        bench.preferences.window_size = size;
    }
}

bool is_told_to_quit(Window& window, Workbench& bench)
{
    if (window.take_close_request()) {
        ask_to_close(bench, Closing::window);
        if (!bench.requests.quit) {
            window.restore(); // so that the question is seen
        }
    }
    return bench.requests.quit;
}

} // namespace

void run_window(const Opening& opening)
{
    const bool is_classic = opening.mode == Mode::classic;
    UserFolder folder(is_classic ? std::nullopt : config_folder());
    Workbench bench(opening, Window::wake, folder.read_progress(), folder.read_recent());
    folder.load(bench);
    bench.longest_wait_for_files = std::chrono::milliseconds(20);
    bench.last_runs.on_offer = bench.last_runs.on_offer && !bench.session().lesson() &&
                               bench.program() == nullptr && bench.open_class() == nullptr &&
                               bench.waiting_assignment() == nullptr;

    const Context context;
    Window window = is_classic ? Window(std::string(bench.game().window_title),
                                        {Canvas::points, Canvas::points}, Sizing::fixed)
                               : Window("Hitlab", bench.preferences.window_size, Sizing::resizable);
    const double start = Window::seconds();
    Point last_size = window.size();
    std::ostream* echo = opening.echo;
    Pacer pacer;

    const auto draw = [&] {
        Window::begin_frame();
        build_frame(bench, Window::seconds() - start, window.display_scale());
        ImGui::Render();
        return window.show(*ImGui::GetDrawData(), colour(Ink::paper));
    };
    SignalDelay end;
    outlive_closed_pipes();

    while (!is_told_to_quit(window, bench) && !end.is_asked_for()) {
        if (window.is_minimised()) {
            folder.keep_now(bench);
            window.wait_for_events(never);
            continue;
        }
        sync_window_and_workbench(window, bench, last_size);
        pacer.before_frame(Window::seconds() - start);
        const bool changed = draw();
        if (echo != nullptr) {
            bench.start_echo(*std::exchange(echo, nullptr));
        }
        folder.keep_soon(bench);
        window.wait_for_events(pacer.wake_time(bench, changed) - (Window::seconds() - start), draw);
    }
    folder.keep_now(bench);
    bench.finish_work_on_files(); // a save must end before a signal may end Hitlab
}

} // namespace hitlab::gui
