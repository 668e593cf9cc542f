#include "gui/platform/glfw_window.h"

#include <glad/glad.h> // before GLFW, which would otherwise include the system's OpenGL header

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <mutex>
#include <stdexcept>
#include <utility>

namespace hitlab::gui {
namespace {

// Other threads may call GLFW only between its start and its end.
std::mutex waking;
bool can_be_woken = false;

std::runtime_error no_window(const std::string& what)
{
    const char* cause = nullptr;
    glfwGetError(&cause);
    return std::runtime_error(what + (cause != nullptr ? " (" + std::string(cause) + ")" : "") +
                              ". 'hitlab play GAME' plays at the terminal, with no window.");
}

Window& window_of(GLFWwindow* window)
{
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

// The monitor that holds the window's centre, which is the projector if it was dragged there.
GLFWmonitor* monitor_under(int x, int y)
{
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int index = 0; index < count; ++index) {
        int left = 0;
        int top = 0;
        glfwGetMonitorPos(monitors[index], &left, &top);
        const GLFWvidmode* mode = glfwGetVideoMode(monitors[index]);
        if (mode != nullptr && x >= left && x < left + mode->width && y >= top &&
            y < top + mode->height) {
            return monitors[index];
        }
    }
    return glfwGetPrimaryMonitor();
}

// GLFW names keys by their place on a US keyboard, and ImGui corrects that for letters but not for
// the plus key. So the keys that print + and - become the keypad's, which are the same everywhere.
int by_its_printed_sign(int key, int scancode)
{
    const char* name = glfwGetKeyName(key, scancode);
    const std::string_view sign = name != nullptr ? name : "";
    if (sign == "+" || sign == "-") {
        return sign == "+" ? GLFW_KEY_KP_ADD : GLFW_KEY_KP_SUBTRACT;
    }
    const bool is_another_sign = (key == GLFW_KEY_MINUS || key == GLFW_KEY_EQUAL) && sign != "=";
    return is_another_sign ? GLFW_KEY_WORLD_1 : key;
}

} // namespace

Window::Library::Library()
{
#ifdef __linux__
    // Left to choose, GLFW tries Wayland first, which prints an error on a desktop that has none.
    if (std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") == nullptr) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE) {
        throw no_window("there is no display to open a window on");
    }
    const std::lock_guard lock(waking);
    can_be_woken = true;
}

Window::Library::~Library()
{
    const std::lock_guard lock(waking);
    can_be_woken = false;
    glfwTerminate();
}

Window::Window(const std::string& title, Point size, Sizing sizing)
{
    // The oldest context that macOS gives besides its legacy one, and every other system has it
    // too.
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE); // it keeps its size in points on any monitor
    glfwWindowHint(GLFW_RESIZABLE, sizing == Sizing::resizable ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "hitlab"); // the desktop entry knows it by these
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hitlab");
    window_ = glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y), title.c_str(),
                               nullptr, nullptr);
    if (window_ == nullptr) {
        throw no_window("the window needs OpenGL 3.2, which this display does not offer");
    }
    resize(size);
    if (sizing == Sizing::resizable) {
        glfwSetWindowSizeLimits(window_, 640, 420, GLFW_DONT_CARE, GLFW_DONT_CARE);
    }
    glfwShowWindow(window_);
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    if (gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) == 0 ||
        !ImGui_ImplOpenGL3_Init("#version 150")) {
        throw no_window("OpenGL could not be loaded");
    }

    glfwSetWindowUserPointer(window_, this);
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { window_of(window).refresh(); });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        window_of(window).dropped_.assign(paths, paths + count);
    });
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    glfwSetKeyCallback(window_,
                       [](GLFWwindow* window, int key, int scancode, int action, int mods) {
                           ImGui_ImplGlfw_KeyCallback(window, by_its_printed_sign(key, scancode),
                                                      scancode, action, mods);
                       });
}

Window::~Window()
{
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
}

// macOS and Wayland enlarge the frame buffer themselves, and that part must not be applied twice.
double Window::display_scale() const
{
    float content = 1;
    glfwGetWindowContentScale(window_, &content, nullptr);
    const bool is_enlarged =
        glfwGetPlatform() == GLFW_PLATFORM_COCOA || glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
    return is_enlarged || content <= 0 ? 1 : content;
}

Point Window::size() const
{
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window_, &width, &height);
    return {std::round(width / display_scale()), std::round(height / display_scale())};
}

void Window::resize(Point size)
{
    int width = static_cast<int>(std::round(size.x * display_scale()));
    int height = static_cast<int>(std::round(size.y * display_scale()));
    int left = 0;
    int top = 0;
    int room_width = width;
    int room_height = height;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, &left, &top, &room_width, &room_height);
    }
    int title_bar = 0;
    if (glfwGetPlatform() != GLFW_PLATFORM_X11) { // there the window manager makes room for it
        glfwGetWindowFrameSize(window_, nullptr, &title_bar, nullptr, nullptr);
    }
    width = std::min(width, room_width);
    height = std::min(height, room_height - title_bar);
    if (is_maximised()) {
        glfwRestoreWindow(window_);
    }
    glfwSetWindowSize(window_, width, height);
    glfwSetWindowPos(window_, left + (room_width - width) / 2,
                     top + (room_height + title_bar - height) / 2);
}

void Window::set_full_screen(bool full)
{
    const bool was_full = std::exchange(is_full_screen_, full);
    if (was_full && !full) {
        leave_full_screen();
    }
    if (!full || glfwGetWindowMonitor(window_) != nullptr) {
        return;
    }
    if (!was_full) {
        glfwGetWindowPos(window_, &restored_x_, &restored_y_);
        glfwGetWindowSize(window_, &restored_width_, &restored_height_);
    }
    // On one screen, which a mirrored projector is, it must make way for the slides at Alt+Tab.
    // With two, the slides may be on the other.
    int monitors = 0;
    glfwGetMonitors(&monitors);
    glfwSetWindowAttrib(window_, GLFW_AUTO_ICONIFY, monitors == 1 ? GLFW_TRUE : GLFW_FALSE);
    GLFWmonitor* monitor =
        monitor_under(restored_x_ + restored_width_ / 2, restored_y_ + restored_height_ / 2);
    if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr) {
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

// The screen that it came from may have been unplugged since, or have another size.
void Window::leave_full_screen()
{
    glfwSetWindowMonitor(window_, nullptr, restored_x_, restored_y_, restored_width_,
                         restored_height_, GLFW_DONT_CARE);
    GLFWmonitor* monitor =
        monitor_under(restored_x_ + restored_width_ / 2, restored_y_ + restored_height_ / 2);
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    if (mode == nullptr) {
        return;
    }
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    if (restored_x_ < left || restored_y_ < top ||
        restored_x_ + restored_width_ > left + mode->width ||
        restored_y_ + restored_height_ > top + mode->height) {
        resize({restored_width_ / display_scale(), restored_height_ / display_scale()});
    }
}

void Window::refresh()
{
    painter_.forget();
    if (redraw_ && size() != size_shown_) {
        const std::function<void()> redraw = std::exchange(redraw_, nullptr);
        redraw();
        redraw_ = redraw;
    }
}

bool Window::is_minimised() const
{
    return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0;
}

bool Window::is_maximised() const
{
    return glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) != 0;
}

void Window::restore()
{
    if (is_minimised()) {
        glfwRestoreWindow(window_);
    }
}

bool Window::take_close_request()
{
    const bool is_requested = glfwWindowShouldClose(window_) != 0;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    return is_requested;
}

std::vector<std::string> Window::take_dropped_files()
{
    return std::exchange(dropped_, {});
}

double Window::seconds()
{
    return glfwGetTime();
}

void Window::wait_for_events(double most_seconds, std::function<void()> redraw)
{
    redraw_ = std::move(redraw);
    if (most_seconds <= 0) {
        glfwPollEvents();
    } else if (std::isfinite(most_seconds)) {
        glfwWaitEventsTimeout(most_seconds);
    } else {
        glfwWaitEvents();
    }
    redraw_ = nullptr;
}

void Window::wake()
{
    if (const std::lock_guard lock(waking); can_be_woken) {
        glfwPostEmptyEvent();
    }
}

void Window::begin_frame()
{
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
}

bool Window::show(ImDrawData& frame, ImU32 background)
{
    const bool has_changed = painter_.show(window_, frame, background);
    if (has_changed) {
        size_shown_ = size();
    }
    return has_changed;
}

} // namespace hitlab::gui
