#include "gui/platform/painter.h"

#include <glad/glad.h> // before GLFW, which would otherwise include the system's OpenGL header

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace hitlab::gui {
namespace {

// OpenGL itself can only swap the whole window. Mesa's software renderer, which is what a virtual
// machine or a remote desktop has, can put one rectangle on screen. A graphics card needs no help.
bool can_show_a_part()
{
    static const bool can =
        glfwGetPlatform() == GLFW_PLATFORM_X11 &&
        std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER)))
            .starts_with("llvmpipe") &&
        glfwExtensionSupported("GLX_MESA_copy_sub_buffer") == GLFW_TRUE;
    return can;
}

template <typename Function>
Function* glx(const char* name)
{
    return reinterpret_cast<Function*>(glfwGetProcAddress(name));
}

void paint_a_part(ImDrawData& frame, ImVec4 area)
{
    const auto left = static_cast<int>(area.x);
    const auto bottom = static_cast<int>(frame.DisplaySize.y - area.w); // OpenGL's y points up
    const auto width = static_cast<int>(area.z - area.x);
    const auto height = static_cast<int>(area.w - area.y);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, bottom, width, height);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    clip_to(frame, area);
    ImGui_ImplOpenGL3_RenderDrawData(&frame);
    glFinish();
    glx<void(void*, unsigned long, int, int, int, int)>("glXCopySubBufferMESA")(
        glx<void*()>("glXGetCurrentDisplay")(), glx<unsigned long()>("glXGetCurrentDrawable")(),
        left, bottom, width, height);
}

bool is_under_half_of(ImVec2 size, ImVec4 area)
{
    return (area.z - area.x) * (area.w - area.y) < size.x * size.y / 2;
}

} // namespace

bool FramePainter::show(GLFWwindow* window, ImDrawData& frame, ImU32 background)
{
    const auto is_a_changed_font = [](const ImTextureData* texture) {
        return !texture->UseColors && texture->Status != ImTextureStatus_OK;
    };
    if (std::any_of(frame.Textures->begin(), frame.Textures->end(), is_a_changed_font)) {
        forget();
    }
    const std::vector<Patch> before = std::exchange(shown_, patches_of(frame, background));
    const ImVec4 area = changed_area(before, shown_);
    if (is_empty(area)) {
        return false;
    }
    const ImVec4 clear = ImGui::ColorConvertU32ToFloat4(background);
    glClearColor(clear.x, clear.y, clear.z, 1);
    if (is_under_half_of(frame.DisplaySize, area) && can_show_a_part()) {
        paint_a_part(frame, area);
    } else {
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(&frame);
        glfwSwapBuffers(window);
    }
    return true;
}

} // namespace hitlab::gui
