#include "gui/driver.h"

#include "catalog.h"
#include "gui/panels/frame.h"

#include <doctest/doctest.h>
#include <imgui_internal.h>

namespace hitlab::tests {

Driver::Driver(const std::string& toml, Mode mode, ImVec2 size, double display_scale)
    : context(size),
      bench({all_games(),
             toml.empty() ? std::nullopt : std::optional(parse_document(toml, all_games())), 0,
             mode}),
      display_scale_(display_scale)
{
    gui::look().observer = this;
    bench.looks_for_causes = false;
    ImGui::GetIO().ConfigMacOSXBehaviors = false;
    // The packaged ImGui has no assertions, so its recoverable errors are the only warning.
    ImGui::GetCurrentContext()->ErrorCallback = [](ImGuiContext*, void*, const char* message) {
        FAIL_CHECK("ImGui: " << std::string(message));
    };
    settle();
}

void Driver::frame(double seconds)
{
    widgets.clear();
    text.clear();
    now_ += seconds;
    ImGui::GetIO().DeltaTime = static_cast<float>(std::max(seconds, 0.02));
    gui::build_frame(bench, now_, display_scale_);
    for (const ImDrawList* list : gui::Offscreen::end_frame().CmdLists) {
        if (list->VtxBuffer.Size > 65'535) {
            FAIL_CHECK(std::string(list->_OwnerName)
                       << " has " << list->VtxBuffer.Size << " vertices");
        }
    }
    if (ImGui::GetCurrentContext()->DebugDrawIdConflictsId != 0) {
        const ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow;
        FAIL_CHECK("two items have the same id in "
                   << std::string(window != nullptr ? window->Name : ""));
    }
}

void Driver::settle()
{
    for (int calm_frames = 0; calm_frames < 3;) {
        frame(bench.page() == gui::Page::program ? 0 : 0.02);
        const bool busy = (waits_for_tests && bench.wait_for_a_worker()) ||
                          !ImGui::GetCurrentContext()->InputEventsQueue.empty() ||
                          bench.next_wake() <= now_;
        calm_frames = busy ? 0 : calm_frames + 1;
    }
}

void Driver::wait(double seconds)
{
    frame(seconds);
    settle();
}

void Driver::move_to(ImVec2 pixel)
{
    ImGui::GetIO().AddMousePosEvent(pixel.x, pixel.y);
    settle();
}

void Driver::queue_click(ImVec2 pixel)
{
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(pixel.x, pixel.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
}

void Driver::click(ImVec2 pixel)
{
    move_to(pixel);
    queue_click(pixel);
    settle();
}

void Driver::drag(ImVec2 from, ImVec2 to)
{
    move_to(from);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
    settle();
    move_to({(from.x + to.x) / 2, (from.y + to.y) / 2});
    move_to(to);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    settle();
}

void Driver::queue_press(ImGuiKey key, ImGuiKey modifier)
{
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(modifier, true);
    io.AddKeyEvent(key, true);
    io.AddKeyEvent(key, false);
    io.AddKeyEvent(modifier, false);
}

void Driver::press(ImGuiKey key, ImGuiKey modifier)
{
    queue_press(key, modifier);
    settle();
}

void Driver::type(const std::string& words)
{
    ImGui::GetIO().AddInputCharactersUTF8(words.c_str());
    settle();
}

void Driver::enter(const std::string& parameter, const std::string& words)
{
    wait(1); // or the click would count as a double click
    click(parameter + " field");
    type(words);
    press(ImGuiKey_Enter);
}

void Driver::choose(const std::string& menu, const std::string& item)
{
    click(menu);
    click(item);
}

Area Driver::area_of(const std::string& widget) const
{
    REQUIRE_MESSAGE(has(widget), "no " << widget << " on a screen that reads: " << text);
    return widgets.at(widget);
}

ImVec2 Driver::on_canvas(Point place) const
{
    const Coordinates view = bench.view().round->coordinates();
    const double width = view.area.right - view.area.left;
    const double up = (place.y - view.area.bottom) / width;
    return area_of("canvas").at(static_cast<float>((place.x - view.area.left) / width),
                                static_cast<float>(view.y_axis == YAxis::up ? 1 - up : up));
}

std::string Driver::outcome() const
{
    return std::string(bench.view().round->verdict().outcome.id);
}

void Driver::saw_widget(std::string_view name, ImVec2 first, ImVec2 last)
{
    ImRect shown = ImGui::GetCurrentWindowRead()->ClipRect;
    shown.ClipWith({{0, 0}, ImGui::GetIO().DisplaySize});
    shown.Expand(1);
    widgets[std::string(name)] = {first, last, !shown.Contains(ImRect(first, last))};
}

} // namespace hitlab::tests
