#include "gui/platform/repainting.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <span>
#include <string_view>

namespace hitlab::gui {
namespace {

constexpr ImVec4 no_area{FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};

ImVec4 union_of(ImVec4 one, ImVec4 other)
{
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.z, other.z),
            std::max(one.w, other.w)};
}

ImVec4 intersection_of(ImVec4 one, ImVec4 other)
{
    return {std::max(one.x, other.x), std::max(one.y, other.y), std::min(one.z, other.z),
            std::min(one.w, other.w)};
}

template <typename Item>
std::size_t hash_of(std::span<const Item> items)
{
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(items.data()), items.size_bytes()});
}

Patch patch_of(const ImDrawList& list, const ImDrawCmd& command)
{
    const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
    const auto [first, last] = std::minmax_element(indices, indices + command.ElemCount);
    const ImDrawVert* all = list.VtxBuffer.Data + command.VtxOffset;
    const std::span<const ImDrawVert> vertices(all + *first, all + *last + 1);

    ImVec4 bounds = no_area;
    for (const ImDrawVert& vertex : vertices) {
        bounds = union_of(bounds, {vertex.pos.x, vertex.pos.y, vertex.pos.x, vertex.pos.y});
    }
    bounds = intersection_of(bounds, command.ClipRect);
    const ImTextureData* texture = command.TexRef._TexData; // a picture's number changes with it
    const auto number = static_cast<std::size_t>(texture != nullptr ? texture->UniqueID : 0);
    return {(hash_of(vertices) * 31 + hash_of<ImVec4>({&command.ClipRect, 1})) * 31 + number,
            {std::floor(bounds.x), std::floor(bounds.y), std::ceil(bounds.z), std::ceil(bounds.w)}};
}

} // namespace

std::vector<Patch> patches_of(const ImDrawData& frame, ImU32 background)
{
    const ImVec2 size = frame.DisplaySize;
    const std::size_t of_size =
        hash_of<ImVec2>({&size, 1}) * 31 + hash_of<ImVec2>({&frame.FramebufferScale, 1});
    std::vector<Patch> patches{{of_size * 31 + background, {0, 0, size.x, size.y}}};
    for (const ImDrawList* list : frame.CmdLists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            if (command.ElemCount > 0) {
                patches.push_back(patch_of(*list, command));
            }
        }
    }
    return patches;
}

ImVec4 changed_area(const std::vector<Patch>& before, const std::vector<Patch>& now)
{
    const ImVec4 window = now.front().bounds;
    if (before.size() != now.size()) {
        return window;
    }
    ImVec4 area = no_area;
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (before[index].fingerprint != now[index].fingerprint) {
            area = union_of(area, union_of(before[index].bounds, now[index].bounds));
        }
    }
    return intersection_of(area, window);
}

bool is_empty(ImVec4 area)
{
    return area.x >= area.z || area.y >= area.w;
}

void clip_to(ImDrawData& frame, ImVec4 area)
{
    for (ImDrawList* list : frame.CmdLists) {
        for (ImDrawCmd& command : list->CmdBuffer) {
            command.ClipRect = intersection_of(command.ClipRect, area);
        }
    }
}

} // namespace hitlab::gui
