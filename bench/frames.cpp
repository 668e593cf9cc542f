// Whole frames in a real window: building, drawing, swapping and waiting for OpenGL to finish.

#include "bench.h"
#include "catalog.h"
#include "core/files/document.h"
#include "gui/panels/frame.h"
#include "gui/platform/glfw_window.h"
#include "gui/widgets/context.h"

#include <glad/glad.h>

#include <iostream>

namespace hitlab::bench {
namespace {

constexpr std::size_t frames_in_a_turn = 30;
constexpr int turns = 5;

struct Workload {
    std::string toml;
    std::string slider;
};

class SliderFinder : public gui::Observer {
public:
    explicit SliderFinder(std::string name) : name_(std::move(name)) {}

    void saw_text(std::string_view /*text*/) override {}
    void saw_widget(std::string_view name, ImVec2 first, ImVec2 last) override
    {
        if (name == name_) {
            start = {first.x + 20, (first.y + last.y) / 2};
        }
    }

    ImVec2 start;

private:
    std::string name_;
};

double frame_milliseconds(gui::Window& window, const std::function<void(int)>& build)
{
    std::vector<double> samples(frames_in_a_turn);
    int frame = 0;
    for (double& sample : samples) {
        sample = 1000 * seconds_for([&] {
                     window.wait_for_events(0);
                     gui::Window::begin_frame();
                     build(frame);
                     ImGui::Render();
                     // The background alternates unseen, so that no frame is skipped for being the
                     // same.
                     window.show(*ImGui::GetDrawData(), IM_COL32(255, 255, 255 - frame++ % 2, 255));
                     glFinish();
                 });
    }
    return median(samples);
}

double demo_milliseconds(gui::Window& window)
{
    return frame_milliseconds(window, [](int /*frame*/) {
        ImGui::NewFrame();
        ImGui::SetWindowPos("Dear ImGui Demo", {0, 0});
        ImGui::SetWindowSize("Dear ImGui Demo", ImGui::GetIO().DisplaySize);
        ImGui::ShowDemoWindow();
    });
}

// Every overlay is on, and the view's slider is dragged through ImGui's own input queue.
double dragging_milliseconds(gui::Window& window, const Workload& view, Panel panel)
{
    gui::Workbench bench({all_games(), parse_document(view.toml, all_games())});
    bench.panel = panel;
    bench.panels().overlays = {grid_overlay.id};
    for (const Overlay& overlay : bench.game().overlays) {
        bench.panels().overlays.push_back(overlay.id);
    }
    SliderFinder finder(view.slider + " slider");
    const std::uint64_t revision = bench.timeline().revision();
    const double milliseconds = frame_milliseconds(window, [&](int frame) {
        gui::look().observer = frame < 3 ? &finder : nullptr;
        ImGui::GetIO().ClearEventsQueue();
        ImGui::GetIO().AddMousePosEvent(finder.start.x + static_cast<float>(frame % 12 * 6),
                                        finder.start.y);
        ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, frame > 4);
        gui::build_frame(bench, gui::Window::seconds(), 1);
    });
    require(bench.timeline().revision() >= revision + frames_in_a_turn / 2,
            "the slider was not dragged");
    require(bench.panel == panel, "the tab did not stay open");
    return milliseconds;
}

struct Beside {
    double baseline = 0;
    double hitlab = 0;

    double ratio() const { return hitlab / baseline; }
};

// In turns, since a machine's speed drifts.
Beside in_turns(const std::function<double()>& baseline, const std::function<double()>& hitlab)
{
    std::vector<double> baselines;
    std::vector<double> ours;
    for (int turn = 0; turn < turns; ++turn) {
        baselines.push_back(baseline());
        ours.push_back(hitlab());
    }
    return {median(baselines), median(ours)};
}

std::string shots(int count)
{
    std::string toml = "game='target'\nmistake='no_upper_bounds'\ninputs=[";
    for (int shot = 0; shot < count; ++shot) {
        toml += "'fire " + std::to_string(shot * 37 % 360) + " 9',\n";
    }
    return toml + "]";
}

} // namespace

void measure_frames()
{
    const gui::Context context;
    gui::Window window("Benchmark", {1280, 720}, gui::Sizing::fixed);
    require(window.size() == Point{1280, 720}, "the window has another size");

    const std::vector<Workload> views{
        {"game='numbers'\nseed=1\nmistake='strict_radius'\ninputs=['click 0 0','click 99 99']",
         "hit_radius"},
        {shots(20), "target_size"},
        {"game='klunk'\nmistake='equals_edge'\ninputs=['u','r','r','r','r','r']", "step"}};
    const std::vector<std::pair<Panel, std::string>> panels{{Panel::why, "Why"},
                                                            {Panel::tests, "Tests"},
                                                            {Panel::map, "Map"},
                                                            {Panel::trials, "Trials"},
                                                            {Panel::history, "History"}};
    Beside busiest{1, 0};
    std::string busiest_name;
    for (const Workload& view : views) {
        for (const auto& tab : panels) {
            const Beside measured =
                in_turns([&] { return demo_milliseconds(window); },
                         [&] { return dragging_milliseconds(window, view, tab.first); });
            const std::string name = view.slider + " over " + tab.second;
            std::cerr << "  " << name << ": " << measured.ratio() << "x\n";
            if (measured.ratio() > busiest.ratio()) {
                busiest = measured;
                busiest_name = name;
            }
        }
    }
    print_row("A frame of the busiest view, dragging " + busiest_name, busiest.baseline,
              busiest.hitlab, "ms");

    const auto history_of = [&window](int count) {
        return [&window, toml = shots(count)] {
            return dragging_milliseconds(window, {toml, "target_size"}, Panel::history);
        };
    };
    const Beside history = in_turns(history_of(100), history_of(10'000));
    print_row("A frame with 10,000 inputs beside 100, dragging", history.baseline, history.hitlab,
              "ms");
}

} // namespace hitlab::bench
