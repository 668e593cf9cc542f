#include "gui/context.h"

#include <imgui_internal.h>
#include <implot.h>

namespace hitlab::gui {

Context::Context()
    : outer_imgui_(ImGui::GetCurrentContext()), outer_plot_(ImPlot::GetCurrentContext())
{
    ImGui::SetCurrentContext(ImGui::CreateContext());
    ImPlot::SetCurrentContext(ImPlot::CreateContext());

    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &look_;
    io.IniFilename = nullptr; // or it would leave a file wherever Hitlab is started
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.ConfigInputTextCursorBlink = false; // blinking would keep an idle window drawing
    ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = ImGuiKey_None; // there is one window
    ImGui::GetCurrentContext()->ConfigNavWindowingKeyPrev = ImGuiKey_None;
    ImPlot::GetInputMap().Fit = ImGuiMouseButton_Middle; // a double click is two tries on the map

    load_fonts();
    apply_appearance({});
}

Context::~Context()
{
    ImPlot::DestroyContext();
    ImGui::DestroyContext();
    ImGui::SetCurrentContext(outer_imgui_);
    ImPlot::SetCurrentContext(outer_plot_);
}

Offscreen::Offscreen(ImVec2 size)
{
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = size;
    io.BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    ImGuiPlatformIO& platform =
        ImGui::GetPlatformIO(); // ImGui's own clipboard is the system's on Windows
    platform.Platform_ClipboardUserData = &clipboard_;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext* context) {
        return static_cast<std::string*>(context->PlatformIO.Platform_ClipboardUserData)->c_str();
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext* context, const char* text) {
        *static_cast<std::string*>(context->PlatformIO.Platform_ClipboardUserData) = text;
    };
}

const ImDrawData& Offscreen::end_frame()
{
    ImGui::Render();
    // The pixels stay where ImGui keeps them, so there is nothing to upload.
    for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
        const bool unused = texture->Status == ImTextureStatus_WantDestroy;
        texture->SetTexID(unused ? ImTextureID{} : ImTextureID{1});
        texture->SetStatus(unused ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
    }
    return *ImGui::GetDrawData();
}

} // namespace hitlab::gui
