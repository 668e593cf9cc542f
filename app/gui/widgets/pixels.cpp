// The part of widgets.h that puts a picture on screen.

#include "gui/widgets/widgets.h"

#include <imgui_internal.h>

#include <bit>
#include <utility>

namespace hitlab::gui {
namespace {

void copy_into(ImTextureData& texture, const Pixels& pixels)
{
    const std::uint32_t* argb = pixels.argb.data();
    for (int row = 0; row < pixels.height; ++row) {
        auto* rgba = static_cast<ImU32*>(texture.GetPixelsAt(0, row));
        for (int column = 0; column < pixels.width; ++column, ++argb) {
            rgba[column] =
                IM_COL32(*argb >> 16U & 0xFFU, *argb >> 8U & 0xFFU, *argb & 0xFFU, 0xFFU);
        }
    }
    ++texture.UniqueID; // which tells the window that it must be painted again
    if (texture.Status != ImTextureStatus_WantCreate) {
        texture.UpdateRect = {0, 0, static_cast<unsigned short>(pixels.width),
                              static_cast<unsigned short>(pixels.height)};
        texture.Updates.resize(1);
        texture.Updates[0] = texture.UpdateRect;
        texture.SetStatus(ImTextureStatus_WantUpdates);
    }
}

} // namespace

// A texture's side is a power of two, so there are few of them and none needs to be destroyed.
void draw_pixels(const std::string& name, const std::shared_ptr<const Pixels>& pixels, ImVec2 first,
                 ImVec2 last)
{
    const auto side = static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::max({pixels->width, pixels->height, 128}))));
    const auto [place, is_new] = look().textures.try_emplace({name, side});
    Texture& texture = place->second;
    if (is_new) {
        texture.data.Create(ImTextureFormat_RGBA32, side, side);
        texture.data.SetStatus(ImTextureStatus_WantCreate);
        texture.data.UseColors = true;
        ImGui::RegisterUserTexture(&texture.data);
        texture.data.RefCount = 1; // so that it is freed along with the window
    }
    if (std::exchange(texture.holds, pixels) != pixels) {
        copy_into(texture.data, *pixels);
    }
    const ImVec2 used(static_cast<float>(pixels->width) / static_cast<float>(side),
                      static_cast<float>(pixels->height) / static_cast<float>(side));
    ImGui::GetWindowDrawList()->AddImage(texture.data.GetTexRef(), first, last, {0, 0}, used);
}

} // namespace hitlab::gui
