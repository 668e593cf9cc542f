#pragma once

// Draws ImGui's triangles without a graphics card, so that a picture needs no display.

#include <imgui.h>

#include <cstdint>
#include <string>
#include <vector>

namespace hitlab::gui {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb; // row by row, from the top
};

Image rasterise(const ImDrawData& data, ImU32 background);
std::string encode_png(const Image& image);

} // namespace hitlab::gui
