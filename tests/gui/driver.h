#pragma once

#include "core/files/document.h"
#include "gui/offscreen/offscreen.h"
#include "gui/state/workbench.h"

#include <map>

namespace hitlab::tests {

struct Area {
    ImVec2 first;
    ImVec2 last;
    bool is_clipped = false;

    ImVec2 at(float across, float down = 0.5F) const
    {
        return {first.x + across * (last.x - first.x), first.y + down * (last.y - first.y)};
    }
};

// Works the real panels through ImGui's input queue, with no display. Any misuse of ImGui, and any
// draw list that is too long, fails the test.
class Driver : gui::Observer {
public:
    // With no TOML it starts on the first screen.
    explicit Driver(const std::string& toml, Mode mode = Mode::workbench, ImVec2 size = {1280, 720},
                    double display_scale = 1);

    void frame(double seconds = 0.02);
    void settle(); // works off the queued input and all work; a program's clock stands meanwhile
    void wait(double seconds);

    void move_to(ImVec2 pixel);
    static void queue_click(ImVec2 pixel); // these two draw no frame
    static void queue_press(ImGuiKey key, ImGuiKey modifier = ImGuiKey_None);
    void click(ImVec2 pixel);
    void click(const std::string& widget) { click(area_of(widget).at(0.5F)); }
    void drag(ImVec2 from, ImVec2 to);
    void press(ImGuiKey key, ImGuiKey modifier = ImGuiKey_None);
    void type(const std::string& words);
    void enter(const std::string& parameter, const std::string& words); // into its field
    void choose(const std::string& menu, const std::string& item);

    bool has(const std::string& widget) const { return widgets.contains(widget); }
    bool is_whole(const std::string& widget) const { return !area_of(widget).is_clipped; }
    bool sees(std::string_view words) const { return text.find(words) != std::string::npos; }
    Area area_of(const std::string& widget) const;
    ImVec2 on_canvas(Point place) const;
    std::string outcome() const;
    double setting(std::string_view id) const
    {
        return bench.timeline().setup().settings[{.id = id}];
    }
    std::size_t input_count() const { return bench.timeline().inputs().size(); }

    bool waits_for_tests = true; // in settle()
    gui::Offscreen context;
    gui::Workbench bench;
    std::map<std::string, Area> widgets; // those of the last frame
    std::string text;                    // all that it wrote, run together

private:
    void saw_widget(std::string_view name, ImVec2 first, ImVec2 last) override;
    void saw_text(std::string_view words) override { text += words; }

    double display_scale_;
    double now_ = 0;
};

} // namespace hitlab::tests
