#include "gui/offscreen/offscreen.h"

#include <imgui_internal.h>

#include <cmath>

namespace hitlab::gui {

ImVec2 in_pixels(Point size, double scale)
{
    return {static_cast<float>(std::round(size.x * scale)),
            static_cast<float>(std::round(size.y * scale))};
}

Offscreen::Offscreen(ImVec2 size)
{
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = size;
    io.BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    // ImGui's own clipboard is the system's on Windows.
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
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
