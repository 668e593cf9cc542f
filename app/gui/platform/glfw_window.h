#pragma once

#include "gui/platform/painter.h"
#include "kit/geometry.h"

#include <imgui.h>

#include <functional>
#include <string>
#include <vector>

namespace hitlab::gui {

enum class Sizing { fixed, resizable };

// A window with an OpenGL context, joined to the current ImGui context. Sizes are in points.
class Window {
public:
    Window(const std::string& title, Point size, Sizing sizing); // throws std::runtime_error
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    double display_scale() const; // ImGui's pixels in a point
    Point size() const;
    void resize(Point size); // no larger than the screen
    void set_full_screen(bool full);
    bool is_minimised() const;
    bool is_maximised() const;
    void restore(); // from being minimised
    bool take_close_request();
    std::vector<std::string> take_dropped_files();

    static double seconds();
    // Windows and macOS stay in here for as long as the window's edge is dragged, so it draws too.
    void wait_for_events(double most_seconds, std::function<void()> redraw = {});
    static void wake(); // ends wait_for_events, from any thread
    static void begin_frame();

    // Puts the frame on screen, unless it is there already. Gives true if it had to.
    bool show(ImDrawData& frame, ImU32 background);

private:
    // GLFW is shut down even if the window's constructor throws.
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    void refresh();
    void leave_full_screen();

    Library library_;
    GLFWwindow* window_ = nullptr;
    std::vector<std::string> dropped_;
    FramePainter painter_;
    std::function<void()> redraw_; // set while it waits
    Point size_shown_;
    bool is_full_screen_ = false; // as asked for: GLFW gives it up when its monitor is unplugged
    int restored_x_ = 0;
    int restored_y_ = 0;
    int restored_width_ = 0;
    int restored_height_ = 0;
};

} // namespace hitlab::gui
